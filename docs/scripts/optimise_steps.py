"""Times the mends of the lab "optimise", each on top of the last. Usage: optimise_steps.py JAR [OPTION...]"""

import csv
import itertools
import re
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

HERE = Path(__file__).parent
NAIVE = (HERE / "../../src/main/java/hashbench/usercode/NaiveSha256.java").read_text(encoding="utf-8")
MENDED = (HERE / "MendedSha256.java").read_text(encoding="utf-8")
MENDS = ["roundConstants", "schedule", "pad", "compress"]


def method(name: str, source: str) -> str:
    return re.findall(rf"(?ms)^    static \S+ {name}\(.*?^    }}$", source)[0]


def after(count: int) -> str:
    """The mended file, with the faults put back that the first so many mends leave."""
    source = MENDED.replace("import java.util.Arrays;", "import java.io.*; import java.util.*;")
    for name in MENDS[count:]:
        source = source.replace(method(name, MENDED), method(name, NAIVE))
    return source


steps = ["naive", *map(str.lower, MENDS)]
times: dict[tuple[str, str], list[float]] = defaultdict(list)
with tempfile.TemporaryDirectory() as folder:
    command = ["java", "-jar", sys.argv[1], "-p", ",".join([*steps, "bc", "jdk"]), "--out", f"{folder}/out", *sys.argv[2:]]
    for count, step in enumerate(steps):
        Path(folder, f"{step}.java").write_text(after(count), encoding="utf-8")
        command += ["--library", f"{step}={folder}/{step}.java"]
    subprocess.run(command, check=True)
    for row in csv.DictReader(Path(folder, "out/samples.csv").read_text(encoding="utf-8").splitlines()):
        if row["metric"] == "time":
            times[row["jvm"], row["provider"]].append(float(row["value"]))

for jvm in sorted({jvm for jvm, _ in times}):
    for old, new in itertools.pairwise([*steps, "bc", "jdk"]):
        gains = [a / b for a, b in zip(times[jvm, old], times[jvm, new], strict=True)]
        print(f"{jvm} {new}: {statistics.geometric_mean(gains):.2f} (from {min(gains):.2f} to {max(gains):.2f})")
