format: 1
id: vectors
title: Can one instruction add 32 bytes?
summary: >
  The start adds up a message byte by byte. The CPU has instructions that add 16, 32 or 64 bytes at once, and the JIT uses them in loops that are simple enough.

exercise:
  start: Vectors.java
  reference: lanes
  hints:
    - >
      The JIT vectorises a loop that does the same to each element, with no branch in it. What keeps this one from that?
    - >
      Use two loops: one over blocks of the message, and a plain one within a block. --profile says whether it was vectorised.
    - >
      JDK 17 wants the same index in both arrays, and a long loop. Copy 1024 bytes at a time into a buffer, add that to 1024 sums, and fold those to 32 at the end.

parts:
  - name: before
    run: {providers: [start, reference], workloads: changing, sizes: 16KiB, time: 200ms, forks: 5}

views:
  - {title: Where you start, show: [bars, table], metric: [time, allocation]}

claims:
  - id: room
    ask: The reference gives the same results in plain Java. If it takes 1 second, how many seconds does the start take?
    says: A loop with a branch in it misses the vector instructions.
    metric: time
    of: {provider: start}
    over: {provider: reference}
    above: 2
    because: >
      The start took {of}, and the reference {over}. Find the line at fault with --profile.
    otherwise: This JVM or CPU copes better than most, or noise hid the difference.
