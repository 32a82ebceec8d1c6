"""Times `compare` on Steady.java against plain JMH on both sides. Usage: steady_trials.py JAR COPIES SLOWED

It compares the file COPIES times with a copy, and SLOWED times with one that does 10% more work.
"""

import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

JAR, COPIES, SLOWED = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
SOURCE = Path(__file__).with_name("Steady.java")


def seconds(command: list[str]) -> float:
    start = time.monotonic()
    subprocess.run(command, capture_output=True, check=False)
    return time.monotonic() - start


with tempfile.TemporaryDirectory() as folder:
    processor = "org.openjdk.jmh.generators.BenchmarkProcessor"
    subprocess.run(["javac", "-cp", JAR, "-processor", processor, "-d", folder, str(SOURCE)], check=True)
    plain = 2 * seconds(["java", "-cp", folder + os.pathsep + JAR, "org.openjdk.jmh.Main", "Steady"])
    print(f"plain JMH takes {plain:.0f} s for two sides", flush=True)
    for passes, trials in [(10, COPIES), (11, SLOWED)]:
        new = Path(folder, "New.java")
        new.write_text(SOURCE.read_text(encoding="utf-8").replace("passes = 10", f"passes = {passes}"), encoding="utf-8")
        shares = []
        for trial in range(trials):
            out = Path(folder, f"{passes}-{trial}")
            shares.append(seconds(["java", "-jar", JAR, "compare", str(SOURCE), str(new), "--out", str(out)]) / plain)
            row = next(csv.DictReader((out / "verdicts.csv").read_text(encoding="utf-8").splitlines()))
            print(f"{passes} passes: {row['verdict']}, {float(row['time-ratio']):.3f}, in {shares[-1]:.2f} of that", flush=True)
        if shares:
            print(f"median {statistics.median(shares):.2f}, at most {max(shares):.2f}", flush=True)
