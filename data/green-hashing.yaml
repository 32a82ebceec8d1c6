format: 1
id: green-hashing
title: Is BLAKE3 the better hash for a proof of space?
citation: >
  Abubaker, Anand, Gaikwad, Haider, McAninch, Nguyen, Orhean and Raicu, "Exploring Green Cryptographic Hashing
  Algorithms for Eco-Friendly Blockchains".
summary: >
  The authors compare BLAKE3 with SHA-256 on small inputs, across compilers and ways of running in parallel, and then fill
  vaults with the winner. Their text gives no message size or SHA library, so ours is an analogue rather than a replay.
protocol:
  - The benchmarks are in C, built with GCC and with Clang. They run as threads, under GNU Parallel and under Open MPI.
  - Five machines, from a Raspberry Pi 4 to one with 384 hardware threads, run from one thread up to all.
  - The authors' plotter is then compared with Chia's.
differences:
  - We hash messages of 32 B, one by one and in batches. BLAKE3 is our SIMD one, and SHA-256 the JDK's.
  - HotSpot's two compilers, C1 and C2, stand for GCC and Clang. C1 cannot compile SIMD code, so that part uses Bouncy Castle.
  - Their threads each hash their own messages. We also let all cores share one message of 16 MiB.
  - Processes are JVMs that hash at once on this machine. For several machines, see `run --together`.
  - Our vaults have 2^22 records of 16 bytes, and two threads plot them. They are not Chia plots, nor the authors' format.

parts:
  - name: threads
    run:
      algorithms: [blake3, sha256]
      providers: [vector, jdk]
      sizes: 32
      payloads: random
      workloads: [message, batch]
      threads: 1..cores
      time: 400ms
      counters: true
    quick: {threads: cores}
  - name: intrinsics
    run:
      algorithms: [blake3, sha256]
      providers: [vector, jdk]
      sizes: 32
      payloads: random
      jvm-args: {no-sha: -XX:-UseSHA}
      time: 300ms
  - name: processes
    run:
      algorithms: [blake3, sha256]
      providers: [vector, jdk]
      sizes: 32
      payloads: random
      threads: [1, 2]
      processes: [1, 2]
      time: 400ms
    without: [{threads: 1, processes: 1}, {threads: 2, processes: 2}]
    quick: {algorithms: sha256}
  - name: one-message
    run:
      algorithms: blake3
      providers: [vector, parallel]
      sizes: 16MiB
      payloads: random
      time: 400ms
  - name: compilers
    run:
      algorithms: [blake3, sha256]
      sizes: 32
      payloads: random
      jvm-args: {c1: -XX:TieredStopAtLevel=1, c2: ""}
      time: 300ms
  - name: plotting
    run:
      algorithms: [blake3, sha256]
      providers: [vector, jdk]
      workloads: plot
      k: 22
      threads: 2
    quick: {k: 20}

published:
  - {source: "Section 3.1, 384 threads", metric: throughput, cells: {part: threads, threads: 384}, by: algorithm, values: {blake3: 33150, sha256: 7978}}
  - {source: "Section 3.2, Raspberry Pi 4", metric: throughput, cells: {part: plotting, algorithm: blake3}, value: 83}
  - {source: "Section 3.2, EPYC 7501", metric: throughput, cells: {part: plotting, algorithm: blake3}, value: 1176}

views:
  - {title: Small messages by threads, show: [lines, table], metric: rate, cells: {part: threads}, rows: threads}
  - {title: Two threads against two processes, show: bars, metric: rate, cells: {part: processes}}
  - {title: One message on one core and on all, show: bars, metric: throughput, cells: {part: one-message}}
  - {title: C1 against C2, show: bars, metric: rate, cells: {part: compilers}}
  - {title: Plotting a vault, show: [bars, table], metric: throughput, cells: {part: plotting}}
  - {title: CPU use and energy, show: table, metric: [cpu, energy], cells: {part: threads, threads: cores}}

claims:
  - id: blake3-leads-when-small
    says: On small messages, BLAKE3 is faster than SHA-256.
    source: Abstract
    metric: rate
    of: {part: threads, algorithm: blake3, workload: message, threads: cores}
    over: {algorithm: sha256}
    above: 1
  - id: ratio-on-all-threads
    says: On all threads, BLAKE3 has 4.16x the throughput of SHA-256.
    source: Section 3.1
    metric: throughput
    of: {part: threads, algorithm: blake3, workload: message, threads: cores}
    over: {algorithm: sha256}
    about: 4.16
  - id: clang-beats-gcc
    says: Clang makes faster code for these hashes than GCC.
    source: Section 2
    untestable: We run no C. The further checks compare the JVM's two compilers as an analogue.
  - id: beats-chia-on-a-pi
    says: The authors' plotter writes 60x as fast as Chia's on a Raspberry Pi, 83 against 1.38 MB/s.
    source: Section 3.2
    untestable: We run neither plotter. Ours writes another format, so its speed does not compare with Chia's.
  - id: beats-bladebit
    says: It writes 30x as fast as Bladebit on an EPYC, 1,176 against 39 MB/s.
    source: Section 3.2
    untestable: We run neither plotter.
  - id: needs-less-energy
    says: Plotting with BLAKE3 needs less power than Chia's plotting.
    source: Section 1
    untestable: We do not run Chia, and the paper gives no figure for energy to compare with.

  - id: batches-put-blake3-first
    says: In batches, which fill the SIMD lanes, BLAKE3 is faster than SHA-256.
    explains: blake3-leads-when-small
    metric: rate
    of: {part: threads, algorithm: blake3, workload: batch, threads: cores}
    over: {algorithm: sha256}
    above: 1
  - id: blake3-leads-without-intrinsics
    says: With the JDK's SHA intrinsics off, BLAKE3 is faster on single messages.
    explains: ratio-on-all-threads
    metric: rate
    of: {part: intrinsics, algorithm: blake3}
    over: {algorithm: sha256}
    above: 1
  - id: threads-match-processes
    says: Two threads and two processes have the same hash rate.
    metric: rate
    of: {part: processes, threads: 2}
    over: {threads: 1, processes: 2}
    about: 1
    needs: two-cores
  - id: threads-speed-up-one-message
    says: BLAKE3's tree lets threads share one large message, which then takes less time.
    explains: ratio-on-all-threads
    metric: throughput
    of: {part: one-message, provider: parallel}
    over: {provider: vector}
    above: 1
    needs: two-cores
  - id: the-compiler-matters
    says: C2 makes faster code for these hashes than C1.
    explains: clang-beats-gcc
    metric: rate
    of: {part: compilers, jvm-args: c2}
    over: {jvm-args: c1}
    above: 1
  - id: blake3-plots-faster
    says: Our plotter fills a vault faster with BLAKE3 than with SHA-256.
    explains: beats-chia-on-a-pi
    metric: rate
    of: {part: plotting, algorithm: blake3}
    over: {algorithm: sha256}
    above: 1
  - id: blake3-uses-less-energy
    says: In batches, BLAKE3 uses less energy per byte than SHA-256.
    explains: needs-less-energy
    metric: energy
    of: {part: threads, algorithm: blake3, workload: batch, threads: cores}
    over: {algorithm: sha256}
    below: 1
