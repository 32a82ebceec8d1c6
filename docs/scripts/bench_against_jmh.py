"""Holds `bench` against plain JMH on a jar of benchmarks, class by class.

Both tools run a copy of the jar's classes in which each timed benchmark declares at most 3 + 3 iterations of --iteration.
A row agrees if our score is within 15% of JMH's, or within the range of JMH's own forks. The machine drifts by about as much,
so a row that does not is measured again by both, up to --tries times in all, and all its forks are pooled.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("hashbench")
parser.add_argument("jmh", help="the class path of jmh-core and its two libraries. Our own large jar would change how the heap of a fork grows")
parser.add_argument("suite")
parser.add_argument("--classpath", default="")
parser.add_argument("--include", default="")
parser.add_argument("--param", action="append", default=[])
parser.add_argument("--iteration", default="400 ms", help="or 'declared', to leave the lengths as they are")
parser.add_argument("--forks", default="2")
parser.add_argument("--tries", type=int, default=4)
options = parser.parse_args()

Row = tuple[str, str, tuple[tuple[str, str], ...]]


def fields(line: str, count: int) -> tuple[list[str], str]:
    """The first fields of a line of JMH's list, and its rest. A field is a letter and its texts, each after its length."""
    found, at = [], len("JMH ")
    for _ in range(count):
        start, tag, at = at, line[at], at + 2
        texts = 0 if tag == "E" else 1
        if tag in "AL":
            texts, at = int(line[at : line.index(" ", at)]), line.index(" ", at) + 1
        for _ in range(texts):
            at = line.index(" ", at) + 2 + int(line[at : line.index(" ", at)])
        found.append(line[start:at])
    return found, line[at:]


def shortened(line: str) -> str:
    head, rest = fields(line, 12)
    if "SingleShot" in head[3] or options.iteration == "declared":
        return line
    for count in (7, 10):
        declared = 3 if head[count] == "E " else int(head[count].split()[2])
        head[count : count + 2] = [f"I 1 {min(declared, 3)} ", f"T {len(options.iteration)} {options.iteration} "]
    return "JMH " + "".join(head) + rest


def forks_in(file: Path) -> dict[Row, list[float]]:
    """Each fork's score, for every benchmark and every secondary figure that is a rate or a time of its own."""
    rows = {}
    for entry in json.loads(file.read_text(encoding="utf-8") or "[]") if file.exists() else []:
        metrics = {"": entry["primaryMetric"]} | {":" + name: it for name, it in entry["secondaryMetrics"].items()}
        for name, metric in metrics.items():
            if metric["scoreUnit"] == entry["primaryMetric"]["scoreUnit"] and not re.search(r"p[01]\.", name):
                weighted = metric.get("rawDataHistogram") or [[[[x, 1] for x in fork]] for fork in metric["rawData"]]
                pairs = [[pair for iteration in fork for pair in iteration] for fork in weighted]
                row = (entry["benchmark"] + name, entry["mode"], tuple(sorted(entry.get("params", {}).items())))
                rows[row] = [sum(float(x) * n for x, n in fork) / sum(n for _, n in fork) for fork in pairs]
    return rows


def measure(classes: str, pattern: str, parameters: list[str]) -> None:
    with tempfile.TemporaryDirectory() as out:
        libraries = ["--classpath", options.classpath] if options.classpath else []
        command = ["java", "-jar", options.hashbench, "bench", classes, *libraries, "--include", pattern]
        command += [word for value in parameters for word in ("--param", value)]
        subprocess.run([*command, "--forks", options.forks, "--out", out], capture_output=True, check=False, cwd=out)
        # JMH would wait ten minutes before it interrupts a blocked thread.
        path = os.pathsep.join(filter(None, [classes, options.jmh, options.classpath]))
        command = ["java", "-cp", path, "org.openjdk.jmh.Main", pattern, "-f", options.forks, "-wf", "0", "-to", "5s"]
        command += [word for value in parameters for word in ("-p", value)]
        subprocess.run([*command, "-rf", "json", "-rff", "plain.json"], capture_output=True, check=False, cwd=out)
        for scores, file in ((ours, "jmh.json"), (theirs, "plain.json")):
            for row, forks in forks_in(Path(out, file)).items():
                scores[row] += forks
        for run in json.loads(Path(out, "result.json").read_text(encoding="utf-8"))["runs"]:
            for cell, how in {json.dumps(fork["cell"]): fork["approach"] for fork in run["forks"]}.items():
                manners[json.loads(cell)["benchmark"]].add(f"{how['manner']}: {how['reason']}")


def ratio(row: Row) -> float:
    return statistics.mean(ours[row]) / statistics.mean(theirs[row]) if ours[row] and any(theirs[row]) else float("nan")


def agrees(row: Row) -> bool:
    return bool(ours[row]) and (abs(ratio(row) - 1) <= 0.15 or min(theirs[row]) <= statistics.mean(ours[row]) <= max(theirs[row]))


ours: dict[Row, list[float]] = defaultdict(list)
theirs: dict[Row, list[float]] = defaultdict(list)
manners: dict[str, set[str]] = defaultdict(set)
again: set[Row] = set()
options.hashbench = os.path.abspath(options.hashbench)
with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(options.suite) as jar:
    jar.extractall(folder)
    listing = Path(folder, "META-INF", "BenchmarkList")
    lines = [line for line in listing.read_text(encoding="utf-8").splitlines() if line.startswith("JMH ")]
    listing.write_text("".join(shortened(line) + "\n" for line in lines), encoding="utf-8")
    classes_of: dict[str, set[str]] = defaultdict(set)
    for line in lines:
        owner, _, method = (field.split()[2] for field in fields(line, 3)[0])
        if re.search(options.include, f"{owner}.{method}"):
            classes_of[owner].add(re.escape(f"{owner}.{method}"))
    for owner, names in sorted(classes_of.items()):
        before = set(theirs)
        measure(folder, f"^({'|'.join(sorted(names))})$", options.param)
        for row in sorted(set(theirs) - before):
            name = row[0].partition(":")[0]
            while not agrees(row) and len(theirs[row]) < options.tries * int(options.forks):
                again.add(row)
                measure(folder, f"^{re.escape(name)}$", [f"{key}={value}" for key, value in row[2]])
        for row in sorted(set(theirs) - before):
            print("ok " if agrees(row) else "OFF", f"{ratio(row):.3f}", *row[:2], *(f"{k}={v}" for k, v in row[2]), end=" ")
            print(f"[{len(theirs[row])} forks; {'; '.join(sorted(manners[row[0].partition(':')[0]]))}]", flush=True)

ratios = sorted(ratio(row) for row in theirs if ratio(row) > 0)
print(f"{sum(map(agrees, theirs))} of {len(theirs)} rows agree; {len(again)} were measured again")
print(f"our score over JMH's: median {statistics.median(ratios):.3f}, from {ratios[0]:.3f} to {ratios[-1]:.3f}")
