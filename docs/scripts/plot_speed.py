"""Alternates `dd conv=fsync` with whole `space plot` processes in this folder. Linux only.

Usage: plot_speed.py JAR K TRIALS JAVA
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

JAR, K, TRIALS, JAVA = sys.argv[1:]


def write(command: list[str], file: Path) -> tuple[float, float]:
    """Returns MB/s and the peak RSS in MiB."""
    start = time.monotonic()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    speed = file.stat().st_size / 1e6 / (time.monotonic() - start)
    assert status == 0, command
    file.unlink()
    os.sync()
    return speed, usage.ru_maxrss / 1024


with tempfile.TemporaryDirectory(dir=".") as folder:
    file = Path(folder, "file")
    dd = ["dd", "if=/dev/zero", f"of={file}", "bs=1M", "count=1024", "conv=fsync"]
    plot = [JAVA, "-jar", JAR, "space", "plot", str(file), "-k", K, "--threads", "2", "--memory", "128MiB"]
    trials = [(write(dd, file)[0], *write(plot, file)) for _ in range(int(TRIALS))]

disks, plots, peaks = zip(*trials)
ratios = [ours / disk for disk, ours in zip(disks, plots)]
print(f"dd {statistics.median(disks):.0f} MB/s (from {min(disks):.0f} to {max(disks):.0f})")
print(f"plot {statistics.median(plots):.0f} MB/s, {statistics.median(plots) / 16.0625:.1f} M records/s")
print(f"ratio {statistics.median(ratios):.2f} (from {min(ratios):.2f} to {max(ratios):.2f}), peak RSS {max(peaks):.0f} MiB")
