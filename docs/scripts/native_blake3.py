"""Times our BLAKE3 beside the official native one, in alternating windows. With one thread, both stay on one core.

Linux only; needs `pip install blake3`. Usage: native_blake3.py JAR SIZE THREADS JVMS JAVA [FLAG...]
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import blake3

JAR, SIZE, THREADS, JVMS, JAVA = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4]), sys.argv[5:]
WINDOW_NANOS = 20_000_000
WARM_UP_NANOS = 4_000_000_000
LAPS = 75 if THREADS == 1 else 30
COUNTS = sorted({1, THREADS})
# Each keeps its pool of threads, as ours does.
NATIVE = {threads: blake3.blake3(max_threads=threads) for threads in COUNTS}


def native(message: bytes, threads: int) -> float:
    start, hashed = time.perf_counter_ns(), 0
    while time.perf_counter_ns() - start < WINDOW_NANOS:
        NATIVE[threads].update(message).digest()
        NATIVE[threads].reset()
        hashed += len(message)
    return hashed * 1e3 / (time.perf_counter_ns() - start)


def one_jvm() -> dict[tuple[str, int], float]:
    """Returns the mean MB/s of each side on each number of threads."""
    driver = Path(__file__).with_name("Blake3Turns.java")
    command = [*JAVA, "--add-modules=jdk.incubator.vector", "-XX:+UseSerialGC", "-cp", JAR, str(driver), str(SIZE)]
    pipe, cores = subprocess.PIPE, os.sched_getaffinity(0)
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True) as jvm:

        def ours(nanos: int, threads: int) -> float:
            assert jvm.stdin and jvm.stdout
            print(nanos, threads, file=jvm.stdin, flush=True)
            return float(jvm.stdout.readline())

        for threads in COUNTS:
            ours(WARM_UP_NANOS // len(COUNTS), threads)
        if THREADS == 1:
            for thread in [0, *map(int, os.listdir(f"/proc/{jvm.pid}/task"))]:
                os.sched_setaffinity(thread, {max(cores)})
        message = os.urandom(SIZE)
        speeds: dict[tuple[str, int], list[float]] = {(side, threads): [] for side in ["ours", "native"] for threads in COUNTS}
        for _ in range(LAPS):
            for threads in COUNTS:
                speeds["ours", threads].append(ours(WINDOW_NANOS, threads))
                speeds["native", threads].append(native(message, threads))
        os.sched_setaffinity(0, cores)
    return {name: statistics.mean(values) for name, values in speeds.items()}


runs = [one_jvm() for _ in range(JVMS)]
pairs = [(("ours", THREADS), ("native", THREADS))] + [((side, THREADS), (side, 1)) for side in ["ours", "native"] if THREADS > 1]
for above, below in pairs:
    ratios = [run[above] / run[below] for run in runs]
    print(
        f"{above} over {below}: {statistics.geometric_mean(ratios):.2f} (from {min(ratios):.2f} to {max(ratios):.2f}),"
        f" {statistics.mean(run[above] for run in runs):.0f} against {statistics.mean(run[below] for run in runs):.0f} MB/s"
    )
