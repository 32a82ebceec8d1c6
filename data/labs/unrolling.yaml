format: 1
id: unrolling
title: Is code without loops faster?
summary: >
  The start is SHA-256 with all 64 rounds written out. That trick makes C code faster.

exercise:
  start: Unrolling.java
  reference: sha256
  hints:
    - >
      Ask --profile how the JVM runs compress.
    - >
      The JIT does not compile a method with more than 8000 bytes of bytecode. javap -c shows how many a method has.
    - >
      Roll the rounds up into a loop again, with the constants in an array. Or cut compress into several methods.

parts:
  - name: before
    run: {providers: [start, reference], workloads: changing, sizes: 16KiB, time: 200ms, forks: 5}

views:
  - {title: Where you start, show: [bars, table], metric: [time, allocation]}

claims:
  - id: room
    ask: The reference gives the same results in plain Java. If it takes 1 second, how many seconds does the start take?
    says: Written out in full, it is many times slower.
    metric: time
    of: {provider: start}
    over: {provider: reference}
    above: 2
    because: >
      The start took {of}, and the reference {over}. Find the line at fault with --profile.
    otherwise: This JVM or CPU copes better than most, or noise hid the difference.
