format: 1
id: block-sizes
title: Which of ten blockchain hashes is fastest at which size?
citation: >
  Kuznetsov, Peliukh, Poluyanenko, Bohucharskyi and Kolovanova, "Comparative Analysis of Cryptographic Hash Functions in
  Blockchain Systems", CEUR Workshop Proceedings, Vol-3550, paper 7, pages 81 to 94.
summary: >
  The authors compare five families at 256 and 512 bits, over 21 message sizes. Sections 4 and 5 rank some pairs
  differently, and there we judge both statements.
protocol:
  - SHA-2, Shabal, SHAvite, Keccak and BLAKE hash messages of 1 B to 1 MiB, doubling, on an Intel i9-7980 at 2.60 GHz under Windows 10.
  - Cycles per byte, MB/s and KHash/s are means of several runs. The language, the library and the number of runs are not given.
differences:
  - We measure Java, with SHA-2 and Keccak from Bouncy Castle and the rest from sphlib. So a verdict is on these implementations, not on the authors'.
  - sphlib's SHAvite-3 is its own variant, and does not match the submitters' test vectors.
  - Our cycles are time multiplied by the nominal clock. The published cycles and MB/s also multiply to about 2.6 GHz throughout.
  - Our copy of the paper has only the SHA-512 columns of Table 1, and one figure for BLAKE-512. The other claims are from its text.
  - We read "large" as 1 MiB, and "small" as up to 32 B.

parts:
  - name: sweep
    run:
      algorithms: [sha256, sha512, shabal256, shabal512, shavite256, shavite512, keccak256, keccak512, blake256, blake512]
      sizes: 1..1MiB
      payloads: random
      time: 200ms
      forks: 4
    quick: {algorithms: [sha256, sha512], sizes: 32}
  # The two ends decide most claims, and close calls need more forks than the whole sweep can afford.
  - name: ends
    run:
      algorithms: [sha256, sha512, shabal256, shabal512, shavite256, shavite512, keccak256, keccak512, blake256, blake512]
      sizes: [1, 1MiB]
      payloads: random
      time: 200ms
      forks: 8
  - name: relatives
    run:
      algorithms: [blake256, blake2s-256, blake512, blake2b-512]
      sizes: 1MiB
      payloads: random
      time: 200ms
  - name: intrinsics
    run:
      algorithms: [sha256, sha512]
      providers: jdk
      sizes: 1MiB
      payloads: random
      jvm-args: {default: "", no-sha: -XX:-UseSHA}
      time: 200ms

published:
  - source: Table 1
    metric: cycles-estimate
    cells: {part: sweep, algorithm: sha512}
    by: size
    values: {1: 945.51, 2: 472.36, 4: 236.28, 8: 118.07, 16: 59.05, 32: 29.48, 64: 14.79, 128: 14.36, 256: 10.70,
             512: 8.84, 1KiB: 7.94, 2KiB: 7.52, 4KiB: 7.24, 8KiB: 7.13, 16KiB: 7.13, 32KiB: 7.04, 64KiB: 7.03,
             128KiB: 7.01, 256KiB: 7.02, 512KiB: 7.01, 1MiB: 7.02}
  - source: Table 1
    metric: throughput
    cells: {part: [sweep, ends], algorithm: sha512}
    by: size
    values: {1: 2.74, 2: 5.49, 4: 10.98, 8: 21.94, 16: 43.93, 32: 87.89, 64: 175.35, 128: 180.85, 256: 243.01,
             512: 292.57, 1KiB: 327.37, 2KiB: 346.98, 4KiB: 357.63, 8KiB: 363.71, 16KiB: 366.63, 32KiB: 368.70,
             64KiB: 368.70, 128KiB: 368.96, 256KiB: 369.09, 512KiB: 368.83, 1MiB: 369.87}
  - {source: Section 5.2, metric: throughput, cells: {algorithm: blake512, size: 1MiB}, value: 438}

views:
  - {title: The smallest and the largest size, show: table, metric: throughput, cells: {part: ends}, rows: algorithm}
  - {title: "Figure 1: cycles per byte", show: lines, metric: cycles-estimate, cells: {part: sweep}, rows: size}
  - {title: "Figure 2: throughput", show: lines, metric: throughput, cells: {part: sweep}, rows: size}
  - {title: "Figure 3: hash rate", show: lines, metric: rate, cells: {part: sweep}, rows: size}
  - title: "Table 1: SHA-2"
    show: table
    metric: &columns [cycles-estimate, throughput, rate]
    cells: {part: sweep, algorithm: [sha256, sha512]}
    rows: size
  - {title: "Table 2: Shabal", show: table, metric: *columns, cells: {part: sweep, algorithm: [shabal256, shabal512]}, rows: size, folded: true}
  - {title: "Table 3: SHAvite", show: table, metric: *columns, cells: {part: sweep, algorithm: [shavite256, shavite512]}, rows: size, folded: true}
  - {title: "Table 4: Keccak", show: table, metric: *columns, cells: {part: sweep, algorithm: [keccak256, keccak512]}, rows: size, folded: true}
  - {title: "Table 5: BLAKE", show: table, metric: *columns, cells: {part: sweep, algorithm: [blake256, blake512]}, rows: size, folded: true}
  - {title: "The JDK's SHA-2, with and without its intrinsics", show: bars, metric: throughput, cells: {part: intrinsics}}

claims:
  - id: blake256-leads-at-1-byte
    says: At 1 B, BLAKE-256 is the fastest of the ten.
    source: Section 5.1
    metric: throughput
    of: {part: ends, algorithm: blake256, size: 1}
    over: {algorithm: &ten [sha256, sha512, shabal256, shabal512, shavite256, shavite512, keccak256, keccak512, blake256, blake512]}
    above: 1
  - id: shavite512-trails-at-1-byte
    says: At 1 B, SHAvite-512 is the slowest of the ten.
    source: Section 5.1
    metric: throughput
    of: {part: ends, algorithm: shavite512, size: 1}
    over: {algorithm: *ten}
    below: 1
  - id: blake512-leads-at-1-mib
    says: At 1 MiB, BLAKE-512 is the fastest of the ten.
    source: Section 5.2
    metric: throughput
    of: {part: ends, algorithm: blake512, size: 1MiB}
    over: {algorithm: *ten}
    above: 1
  - id: shabal-comes-next
    says: At 1 MiB, both Shabals are faster than all but BLAKE-512.
    source: Section 5.2
    metric: throughput
    of: {part: ends, algorithm: [shabal256, shabal512], size: 1MiB}
    over: {algorithm: [sha256, sha512, shavite256, shavite512, keccak256, keccak512, blake256]}
    above: 1
  - id: blake512-over-sha512
    says: At 1 MiB, BLAKE-512 has 1.18x the throughput of SHA-512.
    source: Section 5.2 and Table 1
    metric: throughput
    of: {part: ends, algorithm: blake512, size: 1MiB}
    over: {algorithm: sha512}
    about: 1.18
  - id: shavite256-always-leads
    says: SHAvite-256 is faster than SHAvite-512 at every size.
    source: Section 4.3
    metric: throughput
    of: {part: sweep, algorithm: shavite256}
    over: {algorithm: shavite512}
    above: 1
  - id: level-from-8-kib
    says: SHA-512 needs about as many cycles per byte at 8 KiB as at 1 MiB.
    source: Section 5.1 and Table 1
    metric: throughput
    of: {part: sweep, algorithm: sha512, size: 8KiB}
    over: {size: 1MiB}
    about: 0.985
  - id: sha256-leads-when-small
    says: On small messages, SHA-256 is faster than SHA-512.
    source: Sections 4.1 and 5.3
    metric: throughput
    of: {part: sweep, algorithm: sha256, size: [1, 2, 4, 8, 16, 32]}
    over: {algorithm: sha512}
    above: 1
  - id: sha256-leads-when-large
    says: On large messages, SHA-256 is faster than SHA-512.
    source: Section 4.1
    metric: throughput
    of: {part: ends, algorithm: sha256, size: 1MiB}
    over: {algorithm: sha512}
    above: 1
  - id: sha512-leads-when-large
    says: On large messages, SHA-512 is faster than SHA-256.
    source: Section 5.3
    metric: throughput
    of: {part: ends, algorithm: sha512, size: 1MiB}
    over: {algorithm: sha256}
    above: 1
  - id: blake256-leads-when-large
    says: On large messages, BLAKE-256 is faster than BLAKE-512.
    source: Section 4.5
    metric: throughput
    of: {part: ends, algorithm: blake256, size: 1MiB}
    over: {algorithm: blake512}
    above: 1
  - id: blake512-leads-when-large
    says: On large messages, BLAKE-512 is faster than BLAKE-256.
    source: Section 5.3
    metric: throughput
    of: {part: ends, algorithm: blake512, size: 1MiB}
    over: {algorithm: blake256}
    above: 1
  - id: shabal256-leads-when-large
    says: On large messages, Shabal-256 is faster than Shabal-512.
    source: Section 4.2
    metric: throughput
    of: {part: ends, algorithm: shabal256, size: 1MiB}
    over: {algorithm: shabal512}
    above: 1
  - id: shabal512-leads-when-large
    says: On large messages, Shabal-512 is faster than Shabal-256.
    source: Section 5.3
    metric: throughput
    of: {part: ends, algorithm: shabal512, size: 1MiB}
    over: {algorithm: shabal256}
    above: 1
  - id: keccak512-leads
    says: Keccak-512 has a little more throughput than Keccak-256.
    source: Section 4.4
    metric: throughput
    of: {part: ends, algorithm: keccak512, size: 1MiB}
    over: {algorithm: keccak256}
    above: 1

  - id: keccaks-tie-on-one-block
    says: At 1 B, where each runs one permutation, the two Keccaks are level.
    explains: keccak512-leads
    metric: throughput
    of: {part: ends, algorithm: keccak512, size: 1}
    over: {algorithm: keccak256}
    about: 1
  - id: keccak-follows-its-rate
    says: At 1 MiB their ratio is that of the bytes that each permutation absorbs, 72 to 136.
    explains: keccak512-leads
    metric: throughput
    of: {part: ends, algorithm: keccak512, size: 1MiB}
    over: {algorithm: keccak256}
    about: 0.529
  - id: shabals-tie
    says: The two Shabals are level on large messages.
    explains: shabal256-leads-when-large
    metric: throughput
    of: {part: ends, algorithm: shabal256, size: 1MiB}
    over: {algorithm: shabal512}
    about: 1
    within: 10%
  - id: blake256-has-slow-code
    says: BLAKE2s, which has 10 of BLAKE-256's 14 rounds, gains more than those 1.4x in Bouncy Castle.
    explains: blake256-leads-at-1-byte
    metric: throughput
    of: {part: relatives, algorithm: blake2s-256}
    over: {algorithm: blake256}
    above: 1.4
    because: The rounds are nearly the same, so sphlib's Java code for BLAKE is a likely part of the cause.
  - id: blake512-has-slow-code
    says: BLAKE2b, which has 12 of BLAKE-512's 16 rounds, gains more than those 1.33x.
    explains: blake512-leads-at-1-mib
    metric: throughput
    of: {part: relatives, algorithm: blake2b-512}
    over: {algorithm: blake512}
    above: 1.33
    because: So the authors' implementation may well rank BLAKE higher than this one does.
  - id: intrinsics-put-sha256-first
    says: With the JDK's intrinsics, SHA-256 is faster than SHA-512 on large messages.
    explains: sha256-leads-when-large
    metric: throughput
    of: {part: intrinsics, algorithm: sha256, jvm-args: default}
    over: {algorithm: sha512}
    above: 1
  - id: plain-java-puts-sha512-first
    says: Without them, the JDK's SHA-512 is the faster one.
    explains: sha256-leads-when-large
    metric: throughput
    of: {part: intrinsics, algorithm: sha512, jvm-args: no-sha}
    over: {algorithm: sha256}
    above: 1
