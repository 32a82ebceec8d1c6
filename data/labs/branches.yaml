format: 1
id: branches
title: What does an if cost?
summary: >
  The start sorts each byte of a text into one of six kinds, and counts them. It is a few comparisons for each byte.

exercise:
  start: Branches.java
  reference: byte-kinds
  hints:
    - >
      A CPU guesses which way each if will go, and works ahead. A wrong guess costs about as much as 50 additions. How well can it guess here?
    - >
      Find the kind of a byte without asking questions about it. A byte has only 256 values.
    - >
      Look the kind up in a table. Or count each of the 256 values, and sort the counts into kinds at the end.

parts:
  - name: before
    run: {providers: [start, reference], workloads: changing, sizes: 16KiB, time: 200ms, forks: 5}

views:
  - {title: Where you start, show: [bars, table], metric: [time, allocation]}

claims:
  - id: room
    ask: The reference gives the same results in plain Java. If it takes 1 second, how many seconds does the start take?
    says: A few ifs for each byte make it several times as slow.
    metric: time
    of: {provider: start}
    over: {provider: reference}
    above: 2
    because: >
      The start took {of}, and the reference {over}. Find the line at fault with --profile.
    otherwise: This JVM or CPU copes better than most, or noise hid the difference.
