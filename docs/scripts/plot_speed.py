"""Alternates whole `space plot` processes of two jars in this folder. Linux only.

Usage: plot_speed.py OLD_JAR JAR K TRIALS JAVA
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

OLD_JAR, JAR, K, TRIALS, JAVA = sys.argv[1:]


def plot(jar: str, file: Path) -> tuple[float, float]:
    """Returns millions of records a second, and the peak RSS in MiB."""
    command = [JAVA, "-jar", jar, "space", "plot", str(file), "-k", K, "--threads", "2", "--memory", "128MiB"]
    start = time.monotonic()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    speed = 2 ** int(K) / 1e6 / (time.monotonic() - start)
    assert status == 0, command
    file.unlink()
    os.sync()
    return speed, usage.ru_maxrss / 1024


with tempfile.TemporaryDirectory(dir=".") as folder:
    vault = Path(folder, "vault")
    trials = [(plot(OLD_JAR, vault)[0], *plot(JAR, vault)) for _ in range(int(TRIALS))]

_, speeds, peaks = zip(*trials)
ratios = [new / old for old, new, _ in trials]
print(f"{statistics.median(speeds):.1f} M records/s, peak RSS {max(peaks):.0f} MiB")
print(f"over the old jar: {statistics.median(ratios):.2f} (from {min(ratios):.2f} to {max(ratios):.2f})")
