"""Alternates one fork of `bench` with one of plain JMH on Spans.java. Usage: bench_against_jmh.py JAR ROUNDS"""

import csv
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

JAR, ROUNDS = sys.argv[1], int(sys.argv[2])
SOURCE = str(Path(__file__).with_name("Spans.java"))


def rows(command: list[str], result: Path) -> list[dict[str, str]]:
    subprocess.run(command, check=True, capture_output=True)
    return list(csv.DictReader(result.read_text(encoding="utf-8").splitlines()))


def ours(steps: str) -> float:
    with tempfile.TemporaryDirectory() as out:
        command = ["java", "-jar", JAR, "bench", SOURCE, "--param", f"steps={steps}", "--forks", "1", "--out", out]
        return next(float(row["mean"]) for row in rows(command, Path(out, "summary.csv")) if row["metric"] == "time")


def plain(classes: str, steps: str) -> float:
    table = Path(classes, "jmh.csv")
    # Our forks have this collector, and the JIT makes other code for loops under G1.
    options = f"Spans -p steps={steps} -jvmArgs -XX:+UseSerialGC -f 1 -wi 5 -w 300ms -i 1 -r 1 -rf csv -rff".split()
    command = ["java", "-cp", classes + os.pathsep + JAR, "org.openjdk.jmh.Main", *options, str(table)]
    return float(rows(command, table)[0]["Score"])


def spread(times: list[float]) -> str:
    return f"{statistics.mean(times):.4g} ns (from {min(times):.4g} to {max(times):.4g})"


with tempfile.TemporaryDirectory() as folder:
    processor = "org.openjdk.jmh.generators.BenchmarkProcessor"
    subprocess.run(["javac", "-cp", JAR, "-processor", processor, "-d", folder, SOURCE], check=True)
    for size in ["0", "20", "500", "500000", "500000000"]:
        mine, theirs = map(list, zip(*((ours(size), plain(folder, size)) for _ in range(ROUNDS)), strict=True))
        ratio = statistics.mean(mine) / statistics.mean(theirs)
        print(f"{size} steps: ours {spread(mine)}, JMH {spread(theirs)}, ratio {ratio:.3f}", flush=True)
