format: 1
id: loop-count
title: Is BLAKE2b the fastest, and do more loops make a hash faster?
citation: >
  Pun Kah Yien, Kamaruddin Malik and Sofia Najwa Ramli, "Comparative Study on Hash Function Algorithms for Blockchain
  Technology", 2024, doi:10.30880/aitcs.2024.05.01.002.
summary: >
  The authors time three of Bouncy Castle's digests on a 1 MB file, and print their code and all 90 results. That lets us
  follow them closely: once in a cold JVM, and once in a warm one.
protocol:
  - Bouncy Castle's SHA256Digest, KeccakDigest(256) and Blake2bDigest() hash a 1 MB JSON file that is read in pieces of 4,096 bytes.
  - There are 100, 500 and 1000 loops, with ten repeats of each, on an Intel i7-1065G7 under Windows.
  - The timer is currentTimeMillis. It includes reading the file, and stops before the digest is finalised. No warm-up is described.
differences:
  - The text describes a 256-bit BLAKE2b, and the printed constructor makes the 512-bit one. We follow the code.
  - The paper does not say whether a repeat is a new JVM. Here each is, with one hash in it, a fixed heap and the serial collector.
  - The file is our own made-up block of transactions. The paper's JDK and Bouncy Castle versions are not given.
  - JMH times in nanoseconds, and includes finalising, which is one block in thousands.
  - The cold forks take turns, so that the machine's drift cancels. Each does its first 150 ms without a break, since a fork that waits goes on compiling.
  - There are 15 cold repeats in place of ten, since the effect of the loop count is small.

parts:
  - name: cold
    run:
      algorithms: [sha256, keccak256, blake2b-512]
      workloads: file
      loops: [100, 500, 1000]
      forks: 15
      warmup: 0
    quick: {loops: [100, 1000]}
  - name: warm
    run:
      algorithms: [sha256, keccak256, blake2b-512]
      workloads: file
      loops: [100, 500, 1000]
      forks: 10
    quick: {loops: [100, 1000]}
  - name: curve
    run:
      algorithms: [sha256, keccak256, blake2b-512]
      workloads: file
      loops: 100
      forks: 1
      warmup: 0
      profile: true
  - name: rivals
    run:
      algorithms: [sha256, keccak256, blake2b-512]
      providers: all
      workloads: [file, message, mining]
      time: 400ms
      forks: 6
    without: {workload: message, algorithm: [sha256, keccak256]}
    quick: {algorithms: [sha256, blake2b-512]}

published:
  - source: Table 2
    metric: time
    unit: ms
    cells: {algorithm: sha256, loops: 100}
    value: 7.41
    repeats: [7.41, 7.02, 7.48, 7.24, 7.51, 7.47, 7.39, 7.78, 7.34, 7.47]
  - source: Table 2
    metric: time
    unit: ms
    cells: {algorithm: keccak256, loops: 100}
    value: 4.97
    repeats: [4.84, 4.64, 5.12, 5.02, 5.14, 4.84, 5.04, 5.10, 4.98, 5.01]
  - source: Table 2
    metric: time
    unit: ms
    cells: {algorithm: blake2b-512, loops: 100}
    value: 4.28
    repeats: [4.11, 4.15, 4.40, 4.24, 4.51, 4.24, 4.28, 4.34, 4.28, 4.29]
  - source: Table 3
    metric: time
    unit: ms
    cells: {algorithm: sha256, loops: 500}
    value: 7.05
    repeats: [7.40, 6.91, 6.74, 6.77, 7.89, 7.28, 6.94, 6.84, 6.72, 7.02]
  - source: Table 3
    metric: time
    unit: ms
    cells: {algorithm: keccak256, loops: 500}
    value: 4.77
    repeats: [5.01, 4.65, 4.55, 4.55, 5.34, 4.89, 4.73, 4.63, 4.62, 4.75]
  - source: Table 3
    metric: time
    unit: ms
    cells: {algorithm: blake2b-512, loops: 500}
    value: 3.82
    repeats: [4.03, 3.78, 3.57, 3.64, 4.36, 3.97, 3.80, 3.63, 3.64, 3.82]
  - source: Table 4
    metric: time
    unit: ms
    cells: {algorithm: sha256, loops: 1000}
    value: 6.91
    repeats: [6.93, 6.90, 7.15, 6.87, 6.81, 6.82, 6.80, 6.94, 6.89, 7.00]
  - source: Table 4
    metric: time
    unit: ms
    cells: {algorithm: keccak256, loops: 1000}
    value: 4.61
    repeats: [4.63, 4.59, 4.83, 4.59, 4.57, 4.52, 4.55, 4.58, 4.60, 4.68]
  - source: Table 4
    metric: time
    unit: ms
    cells: {algorithm: blake2b-512, loops: 1000}
    value: 3.65
    repeats: [3.63, 3.69, 3.85, 3.59, 3.6, 3.59, 3.60, 3.67, 3.68, 3.66]

views:
  - title: The summary of Table 4.3, in a cold JVM
    show: [lines, table]
    metric: time
    cells: {part: cold}
    rows: loops
  - title: The same in a warm JVM
    show: [lines, table]
    metric: time
    cells: {part: warm}
    rows: loops
  - {title: "Table 2: 100 loops, cold", show: repeats, metric: time, cells: {part: cold, loops: 100}}
  - {title: "Table 3: 500 loops, cold", show: repeats, metric: time, cells: {part: cold, loops: 500}}
  - {title: "Table 4: 1000 loops, cold", show: repeats, metric: time, cells: {part: cold, loops: 1000}}
  - {title: "Table 2: 100 loops, warm", show: repeats, metric: time, cells: {part: warm, loops: 100}, folded: true}
  - {title: "Table 3: 500 loops, warm", show: repeats, metric: time, cells: {part: warm, loops: 500}, folded: true}
  - {title: "Table 4: 1000 loops, warm", show: repeats, metric: time, cells: {part: warm, loops: 1000}, folded: true}
  - title: Why more loops look faster
    note: The first hashes run before the JIT has compiled the code. A longer run spreads that slow start thinner.
    show: turns
    cells: {part: curve}
  - {title: "With the JDK's SHA-256", show: bars, metric: time, cells: {part: rivals, workload: file}}
  - {title: Mining an 80-byte header, show: bars, metric: time, cells: {part: rivals, workload: mining}}

claims:
  - id: blake2b-beats-keccak
    says: BLAKE2b takes less time than Keccak-256, at every loop count.
    source: Section 4.3
    metric: time
    of: {part: cold, algorithm: blake2b-512}
    over: {algorithm: keccak256}
    below: 1
  - id: sha256-is-slowest
    says: BLAKE2b and Keccak-256 take less time than SHA-256, at every loop count.
    source: Section 4.3
    metric: time
    of: {part: cold, algorithm: [blake2b-512, keccak256]}
    over: {algorithm: sha256}
    below: 1
  - id: keccak-ratio
    says: At 1000 loops, Keccak-256 takes 33% less time than SHA-256.
    source: Table 4
    metric: time
    of: {part: cold, algorithm: keccak256, loops: 1000}
    over: {algorithm: sha256}
    about: 0.667
  - id: blake2b-ratio
    says: At 1000 loops, BLAKE2b takes 47% less time than SHA-256.
    source: Table 4
    metric: time
    of: {part: cold, algorithm: blake2b-512, loops: 1000}
    over: {algorithm: sha256}
    about: 0.528
    otherwise: The paper's CPU, JDK and Bouncy Castle version may each move this ratio, and only the CPU is named.
  - id: more-loops-are-faster
    says: Each hash takes longer per loop at 100 loops than at 1000.
    source: Table 4.3
    metric: time
    of: {part: cold, loops: 100}
    over: {loops: 1000}
    above: 1
  - id: still-faster-after-500
    says: Each hash takes longer per loop at 500 loops than at 1000.
    source: Table 4.3
    metric: time
    of: {part: cold, loops: 500}
    over: {loops: 1000}
    above: 1
  - id: resists-attacks
    says: A faster hash helps a blockchain to resist 51% attacks.
    source: Section 4.3
    untestable: That depends on who has the hashing power, which a benchmark of one machine cannot tell.

  - id: more-loops-survives-warm-up
    says: In a warm JVM, 100 loops still take over 5% longer per loop than 1000. The paper has 7% to 17%.
    explains: more-loops-are-faster
    metric: time
    of: {part: warm, loops: 100}
    over: {loops: 1000}
    above: 1.05
  - id: first-loop-is-slow
    says: In a cold JVM, the first loop takes over twice as long as the late ones.
    explains: more-loops-are-faster
    metric: slow-start
    of: {part: cold, loops: 1000}
    above: 2
    because: That cost is paid once, so it weighs ten times as much in a mean of 100 loops as in one of 1000.
  - id: warm-blake2b-beats-keccak
    says: In a warm JVM, BLAKE2b takes less time than Keccak-256.
    explains: blake2b-beats-keccak
    metric: time
    of: {part: warm, algorithm: blake2b-512, loops: 1000}
    over: {algorithm: keccak256}
    below: 1
  - id: warm-sha256-is-slowest
    says: In a warm JVM, both take less time than SHA-256.
    explains: sha256-is-slowest
    metric: time
    of: {part: warm, algorithm: [blake2b-512, keccak256], loops: 1000}
    over: {algorithm: sha256}
    below: 1
  - id: reading-costs-little
    says: Reading the file adds under 15% to BLAKE2b's time.
    explains: blake2b-ratio
    metric: time
    of: {part: rivals, algorithm: blake2b-512, workload: file}
    over: {workload: message}
    below: 1.15
  - id: order-survives-jdk
    says: BLAKE2b also takes less time than the JDK's SHA-256.
    explains: sha256-is-slowest
    metric: time
    of: {part: rivals, algorithm: blake2b-512, workload: file}
    over: {algorithm: sha256, provider: jdk}
    below: 1
    otherwise: The order is one of Bouncy Castle's implementations. The study security-metrics measures why the JDK's differs.
  - id: order-survives-mining
    says: In mining an 80-byte header, both take less time than Bouncy Castle's SHA-256.
    explains: sha256-is-slowest
    metric: time
    of: {part: rivals, algorithm: [blake2b-512, keccak256], workload: mining}
    over: {algorithm: sha256, provider: bc}
    below: 1
  - id: order-survives-jdk-mining
    says: In mining, BLAKE2b takes less time than the JDK's SHA-256.
    explains: sha256-is-slowest
    metric: time
    of: {part: rivals, algorithm: blake2b-512, workload: mining}
    over: {algorithm: sha256, provider: jdk}
    below: 1
