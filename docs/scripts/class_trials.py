"""Marks a made-up class. Usage: class_trials.py HASHBENCH_JAR LAB REFERENCE OUT

REFERENCE is the lab's class in usercode/reference. Twenty students hand in the start, and twenty the reference. Each file has its own
comment, so that each is measured.
"""

import csv
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

JAR, LAB, REFERENCE, OUT = sys.argv[1:]
ROOT = Path(__file__).parent / "../.."
start = (ROOT / f"data/labs/{LAB.capitalize()}.java").read_text(encoding="utf-8")
reference = (ROOT / f"src/main/java/hashbench/usercode/reference/{REFERENCE}.java").read_text(encoding="utf-8")
reference = re.sub(r"package .*|@Override| implements UnaryOperator<byte\[\]>", "", reference)
reference = reference.replace("public byte[] apply", "public static byte[] hash")

with tempfile.TemporaryDirectory() as folder:
    hand_ins = Path(folder, "made-up.zip")
    with zipfile.ZipFile(hand_ins, "w") as archive:
        for number in range(40):
            kind, source = ("start", start) if number % 2 else ("reference", reference)
            archive.writestr(f"made-up-{number:02}-{kind}/Solution.java", f"{source}// {number}\n")
    begun = time.monotonic()
    subprocess.run(["java", "-jar", JAR, "lab", LAB, "--solution", str(hand_ins), "--out", OUT], check=True, capture_output=True)
    print(f"{time.monotonic() - begun:.0f} s")
rows = list(csv.DictReader(Path(OUT, "marks.csv").read_text(encoding="utf-8").splitlines()))
for kind in ("start", "reference"):
    print(kind, *sorted(f"{float(row['score']):.3f}" for row in rows if row["name"].endswith(kind)))
