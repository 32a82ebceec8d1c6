"""Gates a suite of steady benchmarks, of which one does 20% more work, with no --budget. Usage: suite_trial.py JAR OUT [SIZES]

There are ten kinds of ordinary code, each at SIZES sizes (5 by default). All declare 3 + 3 iterations of 1 s and 3 forks.
"""

import collections
import csv
import subprocess
import sys
import time
from pathlib import Path

JAR, OUT = sys.argv[1], Path(sys.argv[2])
SIZES = [200, 400, 800, 1600, 3200][: int(sys.argv[3]) if len(sys.argv) > 3 else 5]
KINDS = {
    "mix": "for (int n : numbers) sum = (sum ^ n) * 0x9E3779B97F4A7C15L;",
    "divide": "for (int n : numbers) sum += (sum + n) / (n | 1);",
    "roots": "double d = 0; for (int n : numbers) d += Math.sqrt(n); sum += (long) d;",
    "arrayHash": "sum += Arrays.hashCode(numbers);",
    "copyAndHash": "sum += Arrays.hashCode(numbers.clone());",
    "checksum": "crc.update(bytes); sum += crc.getValue();",
    "digest": "sum += sha.digest(bytes)[0];",
    "chase": "int at = pass; for (int i = 0; i < next.length; i++) at = next[at]; sum += at;",
    "random": "for (int i = 0; i < numbers.length; i++) sum += random.nextInt();",
    "encode": "sum += Arrays.hashCode(Base64.getEncoder().encode(bytes));",
}
SLOWED = ("Size200", "copyAndHash")
TEMPLATE = """package suite;
import java.util.*;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;
@State(Scope.Thread) @BenchmarkMode(Mode.AverageTime) @OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1) @Measurement(iterations = 3, time = 1) @Fork(3)
public class NAME {
    int[] numbers = new Random(1).ints(SIZE, 0, 1 << 30).toArray();
    int[] next = new Random(2).ints(SIZE, 0, SIZE).toArray();
    byte[] bytes = new byte[SIZE];
    Random random = new Random(3);
    java.util.zip.CRC32 crc = new java.util.zip.CRC32();
    java.security.MessageDigest sha;
    @Setup public void open() throws Exception { sha = java.security.MessageDigest.getInstance("SHA-256"); }
METHODS
}
"""

for side in ["old", "new"]:
    (OUT / side).mkdir(parents=True)
    for size in SIZES:
        name = f"Size{size}"
        methods = [
            f"    int {kind}Passes = {12 if side == 'new' and (name, kind) == SLOWED else 10};\n"
            f"    @Benchmark public long {kind}() {{ long sum = 0; for (int pass = 0; pass < {kind}Passes; pass++) {{ {work} }} return sum; }}"
            for kind, work in KINDS.items()
        ]
        text = TEMPLATE.replace("NAME", name).replace("SIZE", str(size)).replace("METHODS", "\n".join(methods))
        (OUT / side / f"{name}.java").write_text(text, encoding="utf-8")

start = time.monotonic()
command = ["java", "-jar", JAR, "compare", str(OUT / "old"), str(OUT / "new"), "--out", str(OUT / "gate"), *sys.argv[4:]]
status = subprocess.run(command, check=False).returncode
seconds = time.monotonic() - start
rows = list(csv.DictReader((OUT / "gate" / "verdicts.csv").read_text(encoding="utf-8").splitlines()))
print(f"exit {status}:", dict(collections.Counter(row["verdict"] for row in rows)))
print("slower:", [(row["id"], row["time-ratio"]) for row in rows if row["verdict"] == "slower"])
print(f"{seconds:.0f} s. JMH's iterations alone take {len(rows) * 2 * 3 * 6} s for both sides.")
