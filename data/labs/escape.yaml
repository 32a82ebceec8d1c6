format: 1
id: escape
title: What does a small object cost?
summary: >
  The start keeps four running sums in a record, which never changes. The JIT can often do without such an object.

exercise:
  start: Escape.java
  reference: sums
  hints:
    - >
      Look at the garbage for each hash. How many bytes is that for each byte of the message?
    - >
      The JIT removes an object only if it can see all its uses. It loses track of one that is carried from one trip of a loop to the next.
    - >
      Keep the four sums in local variables.

parts:
  - name: before
    run: {providers: [start, reference], workloads: changing, sizes: 16KiB, time: 200ms, forks: 5}

views:
  - {title: Where you start, show: [bars, table], metric: [time, allocation]}

claims:
  - id: room
    ask: The reference gives the same results in plain Java. If it takes 1 second, how many seconds does the start take?
    says: An object for each byte costs more than the arithmetic.
    metric: time
    of: {provider: start}
    over: {provider: reference}
    above: 2
    because: >
      The start took {of}, and the reference {over}. Find the line at fault with --profile.
    otherwise: This JVM or CPU copes better than most, or noise hid the difference.
