"""Prints how much each pair's time ratio varies from round to round. Usage: ratio_spread.py FOLDER..."""

import csv
import itertools
import math
import statistics
import sys
from collections import defaultdict
from pathlib import Path

for folder in map(Path, sys.argv[1:]):
    logs: dict[str, list[float]] = defaultdict(list)
    with open(folder / "samples.csv", encoding="utf-8") as samples:
        for row in csv.DictReader(samples):
            if row["metric"] == "time":
                logs[row["algorithm"]].append(math.log(float(row["value"])))
    for first, second in itertools.combinations(logs, 2):
        spread = statistics.stdev(b - a for a, b in zip(logs[first], logs[second], strict=True))
        print(f"{folder.name}: {second} / {first}: {spread:.1%}")
