"""Alternates cold JVMs with the Vector API and without, and prints the library's time with it over its time without.

Usage: cold_library.py BLAKE3_JAR PAIRS JAVA
"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

JAR, PAIRS, JAVA = sys.argv[1:]
MEGABYTES = ["100", "300", "500", "1000"]


def seconds(classes: str, *flags: str) -> list[float]:
    command = [JAVA, *flags, "-cp", f"{JAR}:{classes}", "Blake3Cold", *MEGABYTES]
    return [float(line) for line in subprocess.run(command, capture_output=True, check=True).stdout.split()]


with tempfile.TemporaryDirectory() as folder:
    subprocess.run(["javac", "-cp", JAR, "-d", folder, str(Path(__file__).with_name("Blake3Cold.java"))], check=True)
    pairs = [(seconds(folder, "--add-modules=jdk.incubator.vector"), seconds(folder)) for _ in range(int(PAIRS))]

for index, size in enumerate(MEGABYTES):
    ratios = [simd[index] / scalar[index] for simd, scalar in pairs]
    print(f"{size} MB: {statistics.median(ratios):.2f} (from {min(ratios):.2f} to {max(ratios):.2f})")
