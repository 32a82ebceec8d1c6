format: 1
id: commodity-hardware
title: Does BLAKE3 beat SHA-2 on ordinary machines?
citation: >
  Marut Pandya, "Performance Evaluation of Hashing Algorithms on Commodity Hardware", 2024, arXiv:2407.08284.
summary: >
  A course report that compares BLAKE3 with SHA-256 and SHA-512 in C, over threads, on three machines. It prints its
  loops, which lets us measure how much their differences can matter.
protocol:
  - SHA-2 is OpenSSL's one-shot call, and BLAKE3 its authors' implementation. Threads are pthreads.
  - A random message of 1 MiB is hashed on 1 to 8 threads, on a MacBook Pro and an EC2 t2.2xlarge.
  - Messages of 32 B are hashed on 1 to 128 threads of an AMD EPYC 7501, and there is one experiment at 25 B.
  - Memory is the growth of the process's peak resident size. Cache misses and CPU use are from perf.
differences:
  - The JDK's SHA-2 stands for OpenSSL's, and our SIMD BLAKE3 (vector) for the C one. Bouncy Castle's (bc) is the scalar BLAKE3 beside it.
  - Our SIMD BLAKE3 has about half the throughput of the native one, so its ratios understate what C can do.
  - Every operation here is a whole digest. The printed BLAKE3 loop (Fig. 5) finalises once, after all its updates. The code for 32 B is not printed.
  - Threads double from 1 to this machine's cores, and a rate is always all hashes over the wall time.
  - Peak RSS is here that of a whole JVM with a fixed heap, so we compare memory by allocation.
  - The figures for memory, CPU use and cache misses are only in charts that our copy lacks.

parts:
  - name: threads
    run:
      algorithms: [blake3, sha256, sha512]
      providers: all
      sizes: [25, 32, 1MiB]
      payloads: random
      threads: 1..cores
      time: 400ms
      counters: true
    without: {algorithm: [sha256, sha512], provider: bc}
    quick: {sizes: [32, 1MiB], threads: [1, 2]}
  - name: intrinsics
    run:
      algorithms: [blake3, sha256]
      providers: [vector, jdk]
      sizes: [32, 1MiB]
      payloads: random
      jvm-args: {no-sha: -XX:-UseSHA}
      time: 300ms
    quick: {sizes: 1MiB}
  - name: unfinished
    run:
      algorithms: blake3
      providers: [bc, vector]
      sizes: 32
      payloads: random
      traps: unfinished
      time: 300ms
  - name: locked
    run:
      algorithms: sha256
      providers: jdk
      sizes: 32
      payloads: random
      traps: shared-lock
      threads: [1, 2]
      time: 300ms
    without: {workload: message}

published:
  - source: Table I
    metric: rate
    cells: {part: threads, algorithm: blake3, provider: vector, size: 32}
    by: threads
    values: {1: 17509761, 2: 3342002, 4: 60316177, 8: 101868264, 16: 146389307, 32: 215461518, 64: 370288084, 128: 365483717}
  - source: Table I
    metric: rate
    cells: {part: threads, algorithm: sha256, size: 32}
    by: threads
    values: {1: 1712624, 2: 1040261, 4: 1094015, 8: 621361, 16: 704976, 32: 645208, 64: 574635, 128: 552507}
  - source: Table I
    metric: rate
    cells: {part: threads, algorithm: sha512, size: 32}
    by: threads
    values: {1: 1138808, 2: 952239, 4: 1343171, 8: 603409, 16: 660650, 32: 590431, 64: 532922, 128: 542918}
  - source: Figs. 20 to 23
    metric: rate
    cells: {part: threads, algorithm: blake3, provider: vector, size: 1MiB}
    by: threads
    values: {2: 5271, 4: 10544, 8: 21094}
  - source: Figs. 20 to 23
    metric: rate
    cells: {part: threads, algorithm: sha256, size: 1MiB}
    by: threads
    values: {2: 658, 4: 1316, 8: 2632}

views:
  - {title: Hash rate at 1 MiB, show: [lines, table], metric: rate, cells: {part: threads, size: 1MiB}, rows: threads}
  - title: "Table I: hash rate at 32 B"
    note: The published BLAKE3 figure for two threads is a tenth of what its neighbours suggest. We give it as printed.
    show: [lines, table]
    metric: rate
    cells: {part: threads, size: 32}
    rows: threads
  - title: "Fig. 19: time at 25 B"
    note: The paper has 0.792 s for SHA-256, 0.850 s for SHA-512 and 0.424 s for BLAKE3, without a count of hashes.
    show: bars
    metric: time
    cells: {part: threads, size: 25, threads: 1}
  - title: Memory, CPU use and cache misses
    show: table
    metric: [allocation, peak-rss, cpu, cache-misses]
    cells: {part: threads, size: [32, 1MiB]}
  - {title: BLAKE3 with and without finalising, show: bars, metric: rate, cells: {part: unfinished}}

claims:
  - id: blake3-leads-at-1-mib
    says: At 1 MiB, BLAKE3 is faster than SHA-256 and SHA-512.
    source: Section V
    metric: rate
    of: {part: threads, provider: vector, size: 1MiB, threads: 1}
    over: {algorithm: [sha256, sha512], provider: jdk}
    above: 1
  - id: ratio-at-1-mib
    says: At 1 MiB, BLAKE3 has 8.0x the hash rate of SHA-256.
    source: Figs. 20 to 23
    metric: rate
    of: {part: threads, provider: vector, size: 1MiB, threads: 1}
    over: {algorithm: sha256, provider: jdk}
    about: 8.0
  - id: ratio-at-32-bytes
    says: At 32 B on one thread, BLAKE3 has 10.2x the hash rate of SHA-256.
    source: Table I
    metric: rate
    of: {part: threads, provider: vector, size: 32, threads: 1}
    over: {algorithm: sha256, provider: jdk}
    about: 10.2
  - id: ratio-at-25-bytes
    says: At 25 B, BLAKE3 has 1.87x the hash rate of SHA-256.
    source: Fig. 19
    metric: rate
    of: {part: threads, provider: vector, size: 25, threads: 1}
    over: {algorithm: sha256, provider: jdk}
    about: 1.87
  - id: sha256-beats-sha512
    says: At 32 B on one thread, SHA-256 is faster than SHA-512.
    source: Table I
    metric: rate
    of: {part: threads, algorithm: sha256, size: 32, threads: 1}
    over: {algorithm: sha512}
    above: 1
  - id: threads-double-the-rate
    says: At 1 MiB, twice the threads give twice the hash rate.
    source: Figs. 20 to 23
    metric: rate
    of: {part: threads, algorithm: [blake3, sha256], provider: [vector, jdk], size: 1MiB, threads: 2}
    over: {threads: 1}
    about: 2
    needs: two-cores
    otherwise: Two threads may share one physical core, or a virtual machine's host may be busy. The table of CPU use shows whether both ran.
  - id: sha256-slows-with-threads
    says: At 32 B, SHA-256 does fewer hashes per second on two threads than on one.
    source: Table I
    metric: rate
    of: {part: threads, algorithm: sha256, size: 32, threads: 2}
    over: {threads: 1}
    below: 1
    needs: two-cores
  - id: sha2-needs-memory
    says: SHA-2 needs more memory for large messages. We ask for 1 KiB for each hash of 1 MiB.
    source: Section V
    metric: allocation
    of: {part: threads, algorithm: [sha256, sha512], size: 1MiB, threads: 1}
    above: 1024
  - id: blake3-process-is-smaller
    says: A process that runs BLAKE3 has a smaller peak size than one that runs SHA-2.
    source: Figs. 11 to 14 and 18
    untestable: A JVM's peak size is nearly all the JVM's own, so it cannot show a hash's few kilobytes. The table gives it as context.
  - id: fewer-cache-misses
    says: At 32 B, BLAKE3 has fewer cache misses than SHA-2.
    source: Fig. 17
    metric: cache-misses
    of: {part: threads, provider: vector, size: 32, threads: 1}
    over: {algorithm: [sha256, sha512], provider: jdk}
    below: 1

  - id: simd-makes-blake3-fast
    says: At 1 MiB, SIMD BLAKE3 has over twice the hash rate of the scalar one.
    explains: blake3-leads-at-1-mib
    metric: rate
    of: {part: threads, provider: vector, size: 1MiB, threads: 1}
    over: {provider: bc}
    above: 2
  - id: ratio-without-intrinsics
    says: With the JDK's SHA intrinsics off, BLAKE3 has over 4x the hash rate of SHA-256 at 1 MiB.
    explains: ratio-at-1-mib
    metric: rate
    of: {part: intrinsics, algorithm: blake3, size: 1MiB}
    over: {algorithm: sha256}
    above: 4
    because: So the ratio depends on whether SHA-256 gets the CPU's help.
  - id: small-lead-without-intrinsics
    says: With them off, BLAKE3 is faster than SHA-256 at 32 B.
    explains: ratio-at-25-bytes
    metric: rate
    of: {part: intrinsics, algorithm: blake3, size: 32}
    over: {algorithm: sha256}
    above: 1
  - id: updates-alone-flatter
    says: At 32 B, updating without finalising, as in Fig. 5, raises BLAKE3's rate by over half.
    explains: ratio-at-32-bytes
    metric: rate
    of: {part: unfinished, workload: trap-unfinished}
    over: {workload: message}
    above: 1.5
    because: The SIMD one gains more, since it gathers small updates into whole vectors. We cannot tell whether Table I was made with that loop.
  - id: a-lock-would-do-that
    says: Two threads that share one lock do fewer hashes per second than one.
    explains: sha256-slows-with-threads
    metric: rate
    of: {part: locked, threads: 2}
    over: {threads: 1}
    below: 1
    needs: two-cores
    because: So contention can give the pattern of Table I. We cannot tell whether it did.
