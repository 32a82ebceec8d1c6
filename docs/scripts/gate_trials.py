"""Counts how often `compare` exits 1. Usage: gate_trials.py HASHBENCH_JAR BCPROV_JAR PERCENT TRIALS [OPTION...]

At 0 percent it compares the Bouncy Castle jar with a copy. Otherwise the new SHA-256 does that much extra work. With
20/50 as PERCENT it does 20% more, and all of that in one call of 50.
"""

import csv
import math
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import defaultdict
from pathlib import Path

HASHBENCH, BCPROV, PERCENT, TRIALS, *OPTIONS = sys.argv[1:]


def slowed(folder: Path, percent: str) -> Path:
    folder.mkdir()
    source = Path(__file__).with_name("Slowed.java").read_text(encoding="utf-8")
    share, _, calls = percent.partition("/")
    source = source.replace("PERCENT = 0", f"PERCENT = {share}").replace("CALLS = 1", f"CALLS = {calls or 1}")
    (folder / "Slowed.java").write_text(source, encoding="utf-8")
    subprocess.run(["javac", "-cp", BCPROV, str(folder / "Slowed.java")], check=True)
    with zipfile.ZipFile(BCPROV) as library, zipfile.ZipFile(folder.with_suffix(".jar"), "w") as jar:
        for file in folder.glob("*.class"):
            jar.write(file, file.name)
        for name in library.namelist():
            if name.startswith("org/") and "/jce/" not in name and "/jcajce/" not in name:
                jar.writestr(name, library.read(name))
    return folder.with_suffix(".jar")


def log_ratios(out: Path) -> list[tuple[str, float]]:
    """For each algorithm and round, the logarithm of the new time over the old."""
    samples = csv.DictReader((out / "samples.csv").read_text(encoding="utf-8").splitlines())
    times = {(r["algorithm"], r["round"], r["provider"]): float(r["value"]) for r in samples if r["metric"] == "time"}
    return [(a, math.log(new / times[a, n, "old"])) for (a, n, side), new in times.items() if side == "new"]


logs: dict[str, list[float]] = defaultdict(list)
with tempfile.TemporaryDirectory() as name:
    if PERCENT == "0":
        jars = [Path(BCPROV), Path(shutil.copy(BCPROV, name))]
    else:
        jars = [slowed(Path(name, "old"), "0"), slowed(Path(name, "new"), PERCENT)]
    statuses, seconds, rows = [], [], []
    for trial in range(int(TRIALS)):
        out, start = Path(name, str(trial)), time.monotonic()
        command = ["java", "-jar", HASHBENCH, "compare", *map(str, jars), *OPTIONS, "--out", str(out)]
        statuses.append(subprocess.run(command, capture_output=True, check=False).returncode)
        seconds.append(time.monotonic() - start)
        rows += csv.DictReader((out / "verdicts.csv").read_text(encoding="utf-8").splitlines())
        for algorithm, log in log_ratios(out):
            logs[algorithm].append(log)
        verdicts = [row["verdict"] for row in rows[-len(logs) :]]
        print(f"exit {statuses[-1]} after {seconds[-1]:.0f} s:", *verdicts, flush=True)

judged = [row for row in rows if PERCENT == "0" or "sha256" in row["id"]]
print(f"exit 1 in {statuses.count(1)} and exit 3 in {statuses.count(3)} of {TRIALS}; median {statistics.median(seconds):.0f} s")
print(f"mean time ratio {statistics.geometric_mean(float(row['time-ratio']) for row in judged):.3f}")
print("verdicts:", {kind: sum(row["verdict"] == kind for row in judged) for kind in {r["verdict"] for r in judged}})
print("lower bounds:", *sorted(f"{float(row['low']):.3f}" for row in judged if row["low"]))
print("spread of a round's ratio:", *(f"{a} {statistics.stdev(values):.1%}" for a, values in logs.items()))
