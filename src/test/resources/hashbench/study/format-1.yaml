# Uses every key of format 1. It stands for the files that users have written, so it must never change.
format: 1
id: sample
title: A sample
citation: A made-up paper, for the tests.
summary: It is too short to measure anything well.
protocol: [One step., Another.]
differences: All of it.

parts:
  - name: sizes
    run:
      algorithms: SHA-256
      providers: bc
      sizes: [64, 1 KiB]
      payloads: zeros
      workloads: message
      threads: 1
      processes: 1
      jvm-args: {plain: -XX:+UseSerialGC -Xss1m}
      time: 20ms
      warmup: 20ms
      forks: 2
      schedule: turns
      counters: false
      seed: 7
    quick: {sizes: 64}
  - name: traps
    run:
      algorithms: sha256
      providers: jdk
      sizes: 32
      traps: [stopwatch, look-up, hex, unfinished, dead-code, live-code, shared-lock]
      loops: 1000
      warmup: 0
      forks: 1
    without: {workload: message}
  - name: simd
    run: {algorithms: blake3, providers: vector, sizes: 16KiB, traps: forced-simd, loops: 1, warmup: 0, forks: 1, jvm-args: {c1: -XX:TieredStopAtLevel=1}}
    without: [{workload: message}]
  - name: counts
    quality: {algorithms: crc32, payloads: random, sizes: 32, samples: 256, seed: 1}

published:
  - {source: Table 1, metric: time, unit: us, cells: {part: sizes, size: 64}, value: 1.5, repeats: [1, 2]}
  - {source: Table 2, metric: throughput, cells: {part: sizes}, by: size, values: {64: 10, 1KiB: 20}}

views:
  - {title: Sizes, show: [lines, bars, table, repeats, turns], metric: [time, throughput], cells: {part: sizes}, rows: size, note: A note.}
  - {title: Traps, show: table, metric: reported-time, cells: {part: traps}}
  - {title: Counts, show: quality, cells: {part: counts}, folded: true}

claims:
  - id: longer
    ask: How many times as long?
    says: More bytes take longer.
    metric: time
    of: {part: sizes, size: 1KiB}
    over: {size: 64}
    above: 1
    because: It is {value}, {of} against {over}, or {difference} more.
    otherwise: Noise.
  - {id: linear, says: CRC-32 has a fair avalanche., source: Section 1, metric: strict-avalanche, of: {part: counts}, below: 0.4}
  - {id: even, says: Its bits are even., explains: linear, metric: entropy, of: {part: counts}, about: 1, within: 5%}
  - {id: threads, says: Two threads help., metric: rate, of: {part: traps, workload: trap-hex}, above: 1, below: 1e12, needs: two-cores}
  - {id: secure, says: It is secure., source: Section 2, untestable: No benchmark can tell.}
