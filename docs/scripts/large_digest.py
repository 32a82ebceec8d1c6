"""Alternates two jars on `digest -a blake3` of a file in the page cache. Usage: large_digest.py OLD_JAR NEW_JAR FILE PAIRS JAVA"""

import statistics
import subprocess
import sys
import time

OLD, NEW, FILE, PAIRS, JAVA = sys.argv[1:]
printed = set()


def seconds(jar: str) -> float:
    start = time.monotonic()
    printed.add(subprocess.run([JAVA, "-jar", jar, "digest", "-a", "blake3", FILE], capture_output=True, check=True).stdout)
    return time.monotonic() - start


pairs = [(seconds(OLD), seconds(NEW)) for _ in range(int(PAIRS))]
assert len(printed) == 1, "the digests differ"
ratios = [old / new for old, new in pairs]
print(f"{statistics.median(ratios):.2f} (from {min(ratios):.2f} to {max(ratios):.2f}) times the speed, in {statistics.median(new for _, new in pairs):.2f} s")
