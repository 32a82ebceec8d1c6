format: 1
id: warmup
title: Why do more loops look faster?
summary: >
  A JVM first interprets your code. When a method has run often, the quick compiler C1 translates it, and later the
  thorough compiler C2. This lab times Bouncy Castle's SHA-256 in each tier, and then in short and long runs.

# An edited copy of one of these, beside this file, runs in place of hashbench's own.
java: [HashBenchmark.java, Worker.java, Subject.java]

parts:
  - name: tiers
    run:
      algorithms: sha256
      sizes: 100kB
      jvm-args: {interpreter: -Xint, c1: -XX:TieredStopAtLevel=1, c2: ""}
      time: 200ms
  # The tiers usually pass within a few turns. Higher thresholds show the same steps in slow motion.
  - name: curve
    run:
      algorithms: sha256
      sizes: 10kB
      jvm-args:
        usual: ""
        slow-motion: >
          -XX:Tier3InvocationThreshold=50000 -XX:Tier3MinInvocationThreshold=50000 -XX:Tier3BackEdgeThreshold=3000000
          -XX:Tier4InvocationThreshold=20000000 -XX:Tier4MinInvocationThreshold=20000000
          -XX:Tier4BackEdgeThreshold=20000000
      warmup: 0
      time: 3s
      forks: 1
      schedule: sequential
      profile: true
    quick: {time: 3s}
  - name: cold
    run: {algorithms: sha256, sizes: 100kB, loops: [10, 100, 1000], warmup: 0}
  - name: warm
    run: {algorithms: sha256, sizes: 100kB, loops: [10, 100, 1000]}

views:
  - title: Interpreter, C1 and C2 on one curve
    note: >
      In slow motion the compilers are called later than usual. On the first level the main loop is interpreted. On the
      second it is C1's code, which also counts what it does, and on the last C2's. Small helpers move up sooner.
    show: turns
    cells: {part: curve}
  - {title: Each tier alone, show: [bars, table], metric: time, cells: {part: tiers}}
  - {title: Time per hash by loop count, show: [lines, table], metric: time, cells: {part: [cold, warm]}, rows: loops}

claims:
  - id: interpreter
    ask: If a hash takes 1 ms in C2's code, how many ms does it take in the interpreter?
    says: The interpreter is many times slower.
    metric: time
    of: {part: tiers, jvm-args: interpreter}
    over: {jvm-args: c2}
    above: 5
    because: A hash took {of} when interpreted, and {over} when compiled. Every JVM begins at the first speed.
    otherwise: This JVM may have no optimising compiler. See what `doctor` says.
  - id: c1
    ask: If a hash takes 1 ms in C2's code, how many ms does it take in C1's code?
    says: C1's code is slower than C2's.
    metric: time
    of: {part: tiers, jvm-args: c1}
    over: {jvm-args: c2}
    above: 1
    because: C1's code took {of}, against {over}. C1 compiles quickly, and leaves the best code to C2.
    otherwise: SHA-256 is plain arithmetic, on which C1 can come close to C2. Noise can hide the rest.
  - id: cold-loops
    ask: In a new JVM, say that the first 1000 hashes take 1 ms each on average. How many ms each do the first 10 take?
    says: In a cold JVM, more loops look faster.
    metric: time
    of: {part: cold, loops: 10}
    over: {loops: 1000}
    above: 1.5
    because: >
      The mean fell from {of} to {over}, though the hash and the data stayed the same. The slow start is paid once, and a
      longer run spreads it thinner.
    otherwise: The machine's noise was as large as the slow start. Close other programs, and try again.
  - id: warm-loops
    ask: Now the JVM is warmed up first. If 1000 hashes take 1 ms each, how many ms each do 10 take?
    says: In a warm JVM, the loop count hardly matters.
    metric: time
    of: {part: warm, loops: 10}
    over: {loops: 1000}
    above: 0.67
    below: 1.5
    because: The means were {of} and {over}. The fix is to warm up first, and not to add loops.
    otherwise: Ten hashes take only milliseconds, so one hiccup of the machine can spoil them.
