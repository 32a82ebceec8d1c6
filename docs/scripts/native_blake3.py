"""Times our BLAKE3 beside the official native one, one thread each, in alternating 20 ms windows on one core.

Linux only; needs `pip install blake3`. Usage: native_blake3.py JAR SIZE JVMS JAVA [FLAG...]
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import blake3

WINDOW_NANOS = 20_000_000
WARM_UP_NANOS = 4_000_000_000
PAIRS = 75


def native(message: bytes) -> float:
    start, hashed = time.perf_counter_ns(), 0
    while time.perf_counter_ns() - start < WINDOW_NANOS:
        blake3.blake3(message, max_threads=1).digest()
        hashed += len(message)
    return hashed * 1e3 / (time.perf_counter_ns() - start)


def one_jvm(jar: str, size: int, java: list[str]) -> tuple[float, float]:
    """Returns our mean MB/s and the native one."""
    driver = Path(__file__).with_name("Blake3Turns.java")
    command = [*java, "--add-modules=jdk.incubator.vector", "-XX:+UseSerialGC", "-cp", jar, str(driver), str(size)]
    pipe, cores = subprocess.PIPE, os.sched_getaffinity(0)
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True) as jvm:

        def ours(nanos: int) -> float:
            assert jvm.stdin and jvm.stdout
            print(nanos, file=jvm.stdin, flush=True)
            return float(jvm.stdout.readline())

        ours(WARM_UP_NANOS)
        for thread in [0, *map(int, os.listdir(f"/proc/{jvm.pid}/task"))]:
            os.sched_setaffinity(thread, {max(cores)})
        message = os.urandom(size)
        pairs = [(ours(WINDOW_NANOS), native(message)) for _ in range(PAIRS)]
        os.sched_setaffinity(0, cores)
    return statistics.mean(pair[0] for pair in pairs), statistics.mean(pair[1] for pair in pairs)


if __name__ == "__main__":
    runs = [one_jvm(sys.argv[1], int(sys.argv[2]), sys.argv[4:]) for _ in range(int(sys.argv[3]))]
    ratios = [mine / theirs for mine, theirs in runs]
    print(
        f"ours {statistics.mean(run[0] for run in runs):.0f} MB/s,"
        f" native {blake3.__version__} {statistics.mean(run[1] for run in runs):.0f} MB/s,"
        f" ratio {statistics.geometric_mean(ratios):.2f} (from {min(ratios):.2f} to {max(ratios):.2f})"
    )
