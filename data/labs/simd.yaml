format: 1
id: simd
title: When is SIMD fast?
summary: >
  BLAKE3 cuts a message into chunks that can be hashed side by side, one in each lane of a vector register. In Java that
  takes the Vector API, which only the C2 compiler turns into vector instructions. SIMD code works on many
  numbers at once, and scalar code on one. This lab times hashbench's SIMD BLAKE3 (vector) and Bouncy Castle's scalar one (bc).

# An edited copy of one of these, beside this file, runs in place of hashbench's own.
java: [HashBenchmark.java, Worker.java, Subject.java, Desk.java, ForcedSimdTrap.java]

parts:
  - name: warm
    run: {algorithms: blake3, providers: [bc, vector], sizes: 256KiB, time: 300ms}
  - name: cold
    run: {algorithms: blake3, providers: [bc, vector], sizes: 256KiB, loops: 10, warmup: 0, schedule: sequential}
  # hashbench refuses to time SIMD code without C2, so a trap does it.
  - name: c1
    run:
      algorithms: blake3
      providers: [bc, vector]
      sizes: 256KiB
      traps: forced-simd
      jvm-args: {c1: -XX:TieredStopAtLevel=1}
      warmup: 500ms
      time: 300ms
    without: {provider: vector, workload: message}
  - name: curve
    run: {algorithms: blake3, providers: [bc, vector], sizes: 256KiB, warmup: 0, time: 3s, forks: 1, schedule: sequential}
    quick: {time: 3s}

views:
  - {title: "Warm, cold and without C2", show: [bars, table], metric: [throughput, allocation], cells: {part: [warm, cold, c1]}}
  - {title: The first three seconds, show: turns, cells: {part: curve}}

claims:
  - id: warm
    ask: In a warm JVM, scalar BLAKE3 hashes 1 MB. In the same time, how many MB does the SIMD one hash?
    says: Compiled by C2, SIMD is much faster.
    metric: throughput
    of: {part: warm, provider: vector}
    over: {provider: bc}
    above: 1.5
    because: It did {of} against {over}, with several chunks in each instruction.
    otherwise: This CPU may have narrow vectors, or lack an instruction that the code needs. `doctor` tells their width.
  - id: cold
    ask: A new JVM does its first ten hashes. If the scalar one takes 1 ms, how many ms does the SIMD one take?
    says: Cold, SIMD is the slower one.
    metric: time
    of: {part: cold, provider: vector}
    over: {provider: bc}
    above: 1.5
    because: It took {of} for each, against {over}. A short-lived program may end before its SIMD code pays.
    otherwise: This JVM compiled the vector code unusually soon.
  - id: c1
    ask: A JVM has only the quick compiler C1. If the scalar one takes 1 ms, how many ms does the SIMD one take?
    says: Without C2, SIMD never gets fast.
    metric: time
    of: {part: c1, provider: vector}
    over: {provider: bc, workload: message}
    above: 2
    because: >
      It took {of} against {over}. Each vector is then an object on the heap, as the column of allocation shows. Some IDEs
      start programs with this flag.
    otherwise: This JVM's C1 may know the Vector API.
