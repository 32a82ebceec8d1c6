format: 1
id: security-metrics
title: Is SHA-256 the fastest, and does MD5 have a weak avalanche?
citation: >
  Anonymous, "Computational Analysis of Cryptographic Hash Function Performance and Security", submission 262 to
  Agents4Science 2025.
summary: >
  The submission measures the speed and the statistical quality of four hashes in Python. Its abstract gives other
  figures than its tables, so we judge the two separately.
protocol:
  - MD5, SHA-256, SHA3-256 and BLAKE2b-256 hash random, structured and edge-case data of 1 KB to 10 MB, with Python 3.13 on macOS.
  - Table 1 is the mean throughput over all sizes and kinds of data.
  - Table 2 has avalanche, the rate of collisions, and the entropy of a digest bit.
  - The text speaks of 60,000 inputs. The released code uses 600, of 1 KiB to 1 MiB.
differences:
  - The JDK's digests stand for Python's. The JDK has no BLAKE2b, so that is Bouncy Castle's.
  - We average nothing over sizes. Orders are judged in every cell, and the ratios of Table 1 on 1 MB of random data.
  - The timed edge case is all zeros. Memory is allocation per hash, for which the paper gives no figure.
  - Quality is checked on messages of 1 kB, since it needs many thousands of them.

parts:
  - name: speed
    run:
      algorithms: [md5, sha256, sha3-256, blake2b-256]
      providers: all
      sizes: [1kB, 10kB, 100kB, 1MB, 10MB]
      payloads: [random, structured, zeros]
      time: 200ms
      forks: 4
    without: {algorithm: [md5, sha256, sha3-256], provider: bc}
    quick: {sizes: [1kB, 1MB], payloads: random}
  - name: intrinsics
    run:
      algorithms: [md5, sha256, blake2b-256]
      providers: all
      payloads: random
      jvm-args: {default: "", no-sha: -XX:-UseSHA}
      time: 200ms
    without:
      - {algorithm: [md5, sha256], provider: bc}
      - {algorithm: [md5, blake2b-256], jvm-args: default}
  - name: plain-java
    run:
      algorithms: [md5, sha3-256]
      providers: bc
      payloads: random
      time: 200ms
  - name: quality
    quality: {algorithms: [md5, sha256, sha3-256, blake2b-256], sizes: 1kB, samples: 60000, seed: 2025}
    quick: {samples: 16384}
  - name: 600-inputs
    quality: {algorithms: [md5, sha256, sha3-256, blake2b-256, blake2b-512, crc32], sizes: 1kB, payloads: random, samples: 600, seed: 2025}

published:
  - source: Table 1
    metric: throughput
    cells: {part: speed, size: 1MB, payload: random}
    by: algorithm
    values: {md5: 870.21, sha256: 2831.20, sha3-256: 1007.82, blake2b-256: 1353.25}
  - {source: Abstract, metric: throughput, cells: {part: speed, size: 1MB, payload: random, algorithm: sha256}, value: 1809}
  - {source: Table 2, metric: avalanche, by: algorithm, values: {md5: 0.499, sha256: 0.502, sha3-256: 0.500, blake2b-256: 0.499}}
  - {source: Abstract, metric: avalanche, by: algorithm, values: {md5: 0.25, blake2b-256: 0.9952}}
  - {source: Table 2, metric: collisions, cells: {algorithm: &four [md5, sha256, sha3-256, blake2b-256]}, value: 0}
  - {source: Table 2, metric: entropy, cells: {algorithm: *four}, value: 0.999}

views:
  - title: "Table 1: throughput"
    note: Ours is on 1 MB of random data. The published figures are means over all sizes.
    show: [bars, table]
    metric: [throughput, time, allocation, peak-rss]
    cells: {part: speed, size: 1MB, payload: random}
  - title: "Table 2: quality, on 600 inputs"
    show: [bars, table]
    metric: [avalanche, collisions, entropy, uniformity]
    cells: {part: 600-inputs}
  - title: Throughput by size
    note: The published points stand at 1 MB, and are means over all sizes.
    show: lines
    metric: throughput
    cells: {part: speed, payload: random}
    rows: size
  - {title: Time by size, show: lines, metric: time, cells: {part: speed, payload: random}, rows: size}
  - {title: Throughput by size and kind of data, show: table, metric: throughput, cells: {part: speed}, rows: [size, payload]}
  - {title: Memory by size, show: table, metric: allocation, cells: {part: speed, payload: random}, rows: size}
  - {title: SHA-256 without its intrinsics, show: bars, metric: throughput, cells: {part: intrinsics}}
  - {title: Every quality check beside an ideal hash, show: quality, cells: {part: quality}, folded: true}

claims:
  - id: sha256-is-fastest
    says: SHA-256 has the most throughput, at every size and on every kind of data.
    source: Table 1
    metric: throughput
    of: {part: speed, algorithm: sha256}
    over: {algorithm: [md5, sha3-256, blake2b-256]}
    above: 1
  - id: blake2b-beats-sha3
    says: BLAKE2b-256 has more throughput than SHA3-256.
    source: Table 1
    metric: throughput
    of: {part: speed, algorithm: blake2b-256}
    over: {algorithm: sha3-256}
    above: 1
  - id: md5-is-slowest
    says: MD5 has the least throughput.
    source: Table 1
    metric: throughput
    of: {part: speed, algorithm: md5}
    over: {algorithm: [sha3-256, blake2b-256]}
    below: 1
  - id: sha256-over-blake2b
    says: SHA-256 has 2.09x the throughput of BLAKE2b-256.
    source: Table 1
    metric: throughput
    of: &sha256 {part: speed, algorithm: sha256, size: 1MB, payload: random}
    over: {algorithm: blake2b-256}
    about: 2.09
  - id: sha256-over-sha3
    says: SHA-256 has 2.81x the throughput of SHA3-256.
    source: Table 1
    metric: throughput
    of: *sha256
    over: {algorithm: sha3-256}
    about: 2.81
  - id: sha256-over-md5
    says: SHA-256 has 3.25x the throughput of MD5.
    source: Table 1
    metric: throughput
    of: *sha256
    over: {algorithm: md5}
    about: 3.25
  - id: table-avalanche
    says: In all four, a flipped bit flips half of the digest.
    source: Table 2
    metric: avalanche
    of: {part: quality}
    about: 0.5
    within: 1%
  - id: table-collisions
    says: None of the four has a collision.
    source: Table 2
    metric: collisions
    of: {part: quality}
    below: 1
    because: That is expected of any digest this long. MD5 passes too, though collisions can be made for it at will.
  - id: table-entropy
    says: In all four, a digest bit has an entropy of 0.999 or more, after rounding.
    source: Table 2
    metric: entropy
    of: {part: quality}
    above: 0.9985
  - id: abstract-md5-avalanche
    says: MD5 has an avalanche of 25%.
    source: Abstract
    metric: avalanche
    of: {part: quality, algorithm: md5}
    about: 0.25
  - id: abstract-blake2b-avalanche
    says: BLAKE2b has an avalanche of 99.52%.
    source: Abstract
    metric: avalanche
    of: {part: quality, algorithm: blake2b-256}
    about: 0.9952
  - id: abstract-throughput
    says: SHA-256 does 1,809 MB/s.
    source: Abstract
    untestable: An absolute speed belongs to its machine. Table 1 has 2,831 MB/s for the same hash.

  - id: md5-flips-64-bits
    says: MD5 flips 64 of its 128 bits, which would be 25% of 256.
    explains: abstract-md5-avalanche
    metric: flipped-bits
    of: {part: 600-inputs, algorithm: md5}
    about: 64
    within: 1%
    because: So dividing by a fixed 256 bits would give the abstract's figure. We infer that, and have not seen the code that made it.
  - id: blake2b-512-flips-256-bits
    says: BLAKE2b-512 flips 256 of its 512 bits, which would be about 100% of 256.
    explains: abstract-blake2b-avalanche
    metric: flipped-bits
    of: {part: 600-inputs, algorithm: blake2b-512}
    about: 256
    within: 1%
  - id: entropy-is-the-sample-size
    says: On 600 inputs, even the checksum CRC-32 has an entropy above 0.997.
    explains: table-entropy
    metric: entropy
    of: {part: 600-inputs, algorithm: crc32}
    above: 0.997
    because: An ideal hash scores 0.9988 on that many, so the figure mostly tells the size of the sample.
  - id: intrinsics-make-sha256-fast
    says: The JDK's SHA-256 has over twice the throughput with its intrinsics as without.
    explains: sha256-is-fastest
    metric: throughput
    of: {part: intrinsics, algorithm: sha256, jvm-args: default}
    over: {jvm-args: no-sha}
    above: 2
    needs: sha-intrinsics
  - id: sha256-trails-without-intrinsics
    says: Without them, SHA-256 has less throughput than MD5 and BLAKE2b-256.
    explains: sha256-over-blake2b
    metric: throughput
    of: {part: intrinsics, algorithm: sha256, jvm-args: no-sha}
    over: {algorithm: [md5, blake2b-256]}
    below: 1
    because: So the lead and its size come from the implementation and the CPU, more than from the algorithm.
  - id: md5-beats-sha3-in-plain-java
    says: In Bouncy Castle, which has no intrinsics, MD5 also has more throughput than SHA3-256.
    explains: md5-is-slowest
    metric: throughput
    of: {part: plain-java, algorithm: md5}
    over: {algorithm: sha3-256}
    above: 1
