format: 1
id: noise
title: Is this code faster than itself?
summary: >
  Four copies of one benchmark, a to d, should be equally fast. This lab runs them one after the other, as JMH does, and then taking
  short turns. Whatever difference you see is noise.

# An edited copy of one of these, beside this file, runs in place of hashbench's own.
java: [HashBenchmark.java, Worker.java, Subject.java]

parts:
  - name: in-sequence
    run:
      algorithms: blake2b-256
      sizes: 64KiB
      jvm-args: {a: "", b: "", c: "", d: ""}
      warmup: 400ms
      time: 200ms
      forks: 10
      schedule: sequential
  - name: in-turns
    run:
      algorithms: blake2b-256
      sizes: 64KiB
      jvm-args: {a: "", b: "", c: "", d: ""}
      warmup: 400ms
      time: 200ms
      forks: 10

views:
  - title: The same code, eight times
    note: Each dot is one JVM. Any one of them could have been your only measurement.
    show: bars
    metric: time
  - {title: Each round in sequence, show: repeats, metric: time, cells: {part: in-sequence}, rows: jvm-args}
  - {title: Each round in turns, show: repeats, metric: time, cells: {part: in-turns}, rows: jvm-args}

claims:
  - id: one-fork
    ask: You run each of the four copies once. How much longer does the slowest take than the fastest, in percent?
    says: One fork each finds a difference where there is none.
    metric: spread
    of: {part: in-sequence, jvm-args: a}
    above: 1
    because: On average the slowest took {value} longer. A smaller gain, from one run of each side, is no evidence.
    otherwise: If the figure is near 1%, this machine is very quiet. Then try again with a video playing.
  - id: many-forks
    ask: You run each copy many times, taking turns. If copy b takes 1 ms, how many ms does copy a take?
    says: With many forks, the copies are within 15% of each other.
    metric: time
    of: {part: in-turns, jvm-args: a}
    over: {jvm-args: b}
    about: 1
    within: 15%
    because: The means were {of} and {over}. A small real difference could hide inside the interval.
    otherwise: This machine is so noisy that these forks say little. `doctor` may tell why.
  - id: turns
    ask: If the copies are 1% apart when they take turns, how many percent apart are they when they run one after the other?
    says: Taking turns brings the copies closer.
    metric: spread
    of: {part: in-sequence, jvm-args: a}
    over: {part: in-turns}
    above: 1
    because: >
      They were {of} apart in sequence, and {over} in turns. The machine's speed drifts, and in turns all copies share the
      drift. What is left comes from each JVM compiling the code its own way.
    otherwise: >
      Turns remove only the machine's drift. If its speed was steady, what remains is the difference between one JVM and
      the next, and only more forks help with that.
