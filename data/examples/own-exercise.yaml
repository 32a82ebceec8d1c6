format: 1
id: own-exercise
title: An exercise of your own
summary: >
  The start counts the bits that are set in a message. Put your own start and reference in place of these two files.

exercise:
  start: Start.java
  reference: Reference.java
  hints:
    - >
      How many bits does the loop look at in one step?
    - >
      See what the class Integer offers.

parts:
  - name: before
    run: {providers: [start, reference], workloads: changing, sizes: 16KiB, time: 200ms, forks: 5}

views:
  - {title: Where you start, show: [bars, table], metric: [time, allocation]}

claims:
  - id: room
    ask: The reference gives the same results in plain Java. If it takes 1 second, how many seconds does the start take?
    says: Counting bit by bit is slow.
    metric: time
    of: {provider: start}
    over: {provider: reference}
    above: 2
    because: >
      The start took {of}, and the reference {over}. Find the line at fault with --profile.
    otherwise: This JVM or CPU copes better than most, or noise hid the difference.
