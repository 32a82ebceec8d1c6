format: 1
id: allocation
title: Does hashing make garbage?
summary: >
  A hash needs a few hundred bytes of state, whatever the message. But a library may allocate as it goes, and then the
  heap and the collector are part of its speed. This lab times two of Bouncy Castle's hashes on 1 MB.

# An edited copy of one of these, beside this file, runs in place of hashbench's own.
java: [HashBenchmark.java, Worker.java, Subject.java]

parts:
  # A short, fixed warm-up, so that the large heap is still being touched for the first time.
  - name: heaps
    run:
      algorithms: [blake2b-256, sha256]
      jvm-args:
        small: ""
        large: -Xms768m -Xmx768m -Xmn700m
        large-untouched: -Xms768m -Xmx768m -Xmn700m -XX:-AlwaysPreTouch
      warmup: 400ms
      time: 300ms
      forks: 6
    without: {algorithm: sha256, jvm-args: large}
  - name: collectors
    run:
      algorithms: blake2b-256
      jvm-args: {serial: "", parallel: -XX:+UseParallelGC, g1: -XX:+UseG1GC}
      time: 300ms

views:
  - title: Heaps
    note: hashbench usually gives a fork the small heap, and touches all its pages before it measures.
    show: [bars, table]
    metric: [time, allocation, peak-rss]
    cells: {part: heaps}
  - {title: Collectors, show: [bars, table], metric: [time, cpu, peak-rss], cells: {part: collectors}}

claims:
  - id: sha256-garbage
    ask: How many bytes does SHA-256 allocate to hash one million bytes?
    says: SHA-256 allocates almost nothing.
    metric: allocation
    of: {part: heaps, algorithm: sha256, jvm-args: small}
    below: 1000
    because: It allocated {value}. It works in the same few arrays all the way.
  - id: blake2b-garbage
    ask: How many bytes does BLAKE2b allocate to hash one million bytes?
    says: This BLAKE2b makes garbage in proportion to the message.
    metric: allocation
    of: {part: heaps, algorithm: blake2b-256, jvm-args: small}
    above: 100000
    because: It allocated {value}, in a new array for every block. The algorithm does not need that, and the API does not show it.
    otherwise: This JIT may have seen that the arrays never escape, and removed them.
  - id: untouched
    ask: BLAKE2b takes 1 ms in a large heap whose memory was used before. How many ms does it take in a large heap that is new?
    says: Garbage in a fresh heap costs time.
    metric: time
    of: {part: heaps, algorithm: blake2b-256, jvm-args: large-untouched}
    over: {jvm-args: large}
    above: 1
    because: It took {of} against {over}. The system must supply each page when it is first used. The fix is -XX:+AlwaysPreTouch.
    otherwise: This system supplies pages cheaply, perhaps as huge pages.
  - id: resident
    ask: BLAKE2b runs with a small heap, and then with a large, used one. For each MB that the first process holds, how many MB does the second hold?
    says: A process's size tells its heap setting, and not what the hash needs.
    metric: peak-rss
    of: {part: heaps, algorithm: blake2b-256, jvm-args: large}
    over: {jvm-args: small}
    above: 3
    because: The same code held {of} and {over}. Compare hashes by the bytes that they allocate.
  - id: collector
    ask: If BLAKE2b takes 1 ms with the serial garbage collector, how many ms does it take with the G1 collector?
    says: Garbage that dies at once is cheap in either collector.
    metric: time
    of: {part: collectors, jvm-args: g1}
    over: {jvm-args: serial}
    about: 1
    within: 25%
    because: It took {of} against {over}. A collector works on what survives, and here nothing does. Fresh pages cost more.
    otherwise: G1 has threads of its own, which need a free core. So name the heap and the collector with any result.
