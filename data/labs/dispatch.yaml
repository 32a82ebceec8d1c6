format: 1
id: dispatch
title: What does an interface cost?
summary: >
  The start is a tidy hash of four steps behind one interface. Each step is one instruction or two.

exercise:
  start: Dispatch.java
  reference: steps
  hints:
    - >
      The JIT copies a small method into its caller, if it knows which method is called. How many classes does the call in the loop reach?
    - >
      The JIT copes with one or two classes at a call. Give each step a call of its own.
    - >
      Replace the inner loop with the four steps, one after the other.

parts:
  - name: before
    run: {providers: [start, reference], workloads: changing, sizes: 16KiB, time: 200ms, forks: 5}

views:
  - {title: Where you start, show: [bars, table], metric: [time, allocation]}

claims:
  - id: room
    ask: The reference gives the same results in plain Java. If it takes 1 second, how many seconds does the start take?
    says: Four small steps can cost far less than the calls to them.
    metric: time
    of: {provider: start}
    over: {provider: reference}
    above: 2
    because: >
      The start took {of}, and the reference {over}. Find the line at fault with --profile.
    otherwise: This JVM or CPU copes better than most, or noise hid the difference.
