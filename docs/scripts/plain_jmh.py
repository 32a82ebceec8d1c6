"""Alternates one fork of `run` with one of plain JMH, and prints their ratio.

Usage: plain_jmh.py JAR ROUNDS [ALGORITHM...]
"""

import csv
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HASHBENCH = ["java", "-jar", sys.argv[1]]


def rows(arguments: str, target: Path, result: Path) -> list[dict[str, str]]:
    subprocess.run([*HASHBENCH, *arguments.split(), str(target)], check=True, capture_output=True)
    return list(csv.DictReader(result.read_text(encoding="utf-8").splitlines()))


def ratio(algorithm: str) -> float:
    with tempfile.TemporaryDirectory() as name:
        out, table = Path(name, "out"), Path(name, "jmh.csv")
        ours = rows(f"-a {algorithm} --forks 1 --out", out, out / "summary.csv")
        plain = rows(f"jmh -p algorithm={algorithm} -f 1 -wi 1 -i 1 -tu ns -rf csv -rff", table, table)
    return next(float(row["mean"]) for row in ours if row["metric"] == "time") / float(plain[0]["Score"])


for algorithm in sys.argv[3:] or ["sha256", "keccak256", "blake2b-256", "blake3", "sha512"]:
    ratios = [ratio(algorithm) for _ in range(int(sys.argv[2]))]
    print(f"{algorithm}: {statistics.geometric_mean(ratios):.3f} (from {min(ratios):.2f} to {max(ratios):.2f})")
    print("  each pair:", *(f"{value:.2f}" for value in ratios))
