format: 1
id: timing
title: What is inside your timer?
summary: >
  Each trap here is a benchmark that runs and prints a number, and the number is wrong. Most time the JDK's SHA-256 on
  32 bytes. The report shows the code of each trap, and of its fix.

# An edited copy of one of these, beside this file, runs in place of hashbench's own.
java: [HashBenchmark.java, Worker.java, Subject.java, Desk.java,
  StopwatchTrap.java, ExtraWorkTrap.java, UnfinishedTrap.java, DeadCodeTrap.java]

parts:
  - name: by-hand
    run: {algorithms: sha256, providers: jdk, sizes: 32, traps: stopwatch, loops: 1000, warmup: 0}
    without: {workload: message}
  - name: jmh
    run:
      algorithms: sha256
      providers: jdk
      sizes: 32
      workloads: [message, file]
      traps: [look-up, hex, unfinished]
      time: 200ms
      forks: 7
  - name: unused
    run: {algorithms: sha256, sizes: 1KiB, traps: [dead-code, live-code], time: 200ms, forks: 4}
    without: {workload: message}

views:
  - title: Six answers to one question
    note: The row named plain message is the honest one.
    show: [bars, table]
    metric: [reported-time, allocation]
    cells: {part: [by-hand, jmh]}
  - {title: "FNV-1a, with its result dropped and returned", show: table, metric: time, cells: {part: unused}}

claims:
  - id: stopwatch
    ask: You time 1000 hashes with currentTimeMillis in a new JVM. If JMH says that they take 1 ms, how many ms does your loop say?
    says: The hand-written loop reports far too long a time.
    metric: reported-time
    of: {part: by-hand}
    over: {part: jmh, workload: message}
    above: 3
    because: >
      The loop said {of} and JMH {over}. The loop timed the interpreter, on a clock that moves in steps of a
      millisecond, or of 15.6 on Windows. 
    otherwise: The clock may be too coarse even for that. `doctor` shows its step.
  - id: look-up
    ask: Say that the hashes alone take 1 ms. How many ms do they take if each also calls MessageDigest.getInstance?
    says: The look-up adds to the time.
    metric: time
    of: {part: jmh, workload: trap-look-up}
    over: {workload: message}
    above: 1
    because: The look-up and the new object added {difference} to a hash of {over}.
    otherwise: Where the hash itself is slow, as without SHA instructions, the look-up is lost in the noise.
  - id: hex
    ask: The hashes alone take 1 ms. How many ms do they take if String.format turns each digest into hex text?
    says: Formatting takes longer than hashing.
    metric: time
    of: {part: jmh, workload: trap-hex}
    over: {workload: message}
    above: 2
    because: It took {of}, of which the hash is {over}. Such a benchmark ranks hashes by the length of their digests.
    otherwise: Where the hash itself is slow, formatting is a smaller share.
  - id: file
    ask: The hashes alone take 1 ms. How many ms do they take if each reads its 32 bytes from a file?
    says: Opening the file takes longer than hashing.
    metric: time
    of: {part: jmh, workload: file}
    over: {workload: message}
    above: 2
    because: The system calls added {difference}, though the file was in memory all along.
    otherwise: Where the hash itself is slow, the system calls are a smaller share.
  - id: unfinished
    ask: A rival only calls update, and never finishes a digest. While you do 1 hash, how many does it claim to do?
    says: Unequal work looks like speed.
    metric: rate
    of: {part: jmh, workload: trap-unfinished}
    over: {workload: message}
    above: 1.2
    because: It claims {of} against your {over}, because it fills one block with two messages and pads none. Check the digests.
    otherwise: On this machine the calls may cost more than the blocks that they save.
  - id: dead-code
    ask: You time a tiny hash and ignore its result. If that benchmark says 1 ms, how many ms does the work really take?
    says: The JIT removes work whose result is unused.
    metric: time
    of: {part: unused, workload: trap-live-code}
    over: {workload: trap-dead-code}
    above: 10
    because: With its result returned, 1 KiB took {of}. With it dropped, it took {over}, since the loop was deleted.
    otherwise: This JIT kept the loop. Another version may not, so always return or consume a result.
