format: 1
id: chains
title: Why is one look-up for each byte slow?
summary: >
  The start is the CRC-32 of the textbooks. It does very little for each byte, and has no branch, no call and no garbage.

exercise:
  start: Chains.java
  reference: crc
  hints:
    - >
      A CPU can do several things at once, but only if none needs the result of another. What must be finished before each look-up can begin?
    - >
      A CRC is linear: the effect of several bytes is the xor of the effect of each. So look up several bytes at once.
    - >
      Make eight tables. Table n has the effect of a byte that n zero bytes follow. Xor the checksum into the next four bytes, and look up eight at a time.

parts:
  - name: before
    run: {providers: [start, reference], workloads: changing, sizes: 16KiB, time: 200ms, forks: 5}

views:
  - {title: Where you start, show: [bars, table], metric: [time, allocation]}

claims:
  - id: room
    ask: The reference gives the same results in plain Java. If it takes 1 second, how many seconds does the start take?
    says: Steps that wait for each other leave most of a CPU idle.
    metric: time
    of: {provider: start}
    over: {provider: reference}
    above: 2
    because: >
      The start took {of}, and the reference {over}. Find the line at fault with --profile.
    otherwise: This JVM or CPU copes better than most, or noise hid the difference.
