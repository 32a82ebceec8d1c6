format: 1
id: optimise
title: How much faster can you make it?
summary: >
  NaiveSha256.java is a SHA-256 of some 80 lines. Its digests are right, and it has four faults that are common in Java.
  This lab times it beside two libraries. Then it gives you the file, to profile, mend and compare.

exercise:
  start: NaiveSha256.java
  reference: sha256
  file: MySha256.java
  hints:
    - Run --profile, mend the method at the top, and run it again. There are four faults.
    - What is worked out for every block, though it never changes? What becomes an object, though it is only a number?
    - Keep the constants in a field. Use an int[] for the schedule, one copy for the padding, and eight local variables in the rounds.

parts:
  - name: before
    run: {algorithms: sha256, exercise: true, providers: [naive, bc, jdk], sizes: 1MB, time: 400ms}

views:
  - {title: Where you start, show: [bars, table], metric: [throughput, allocation]}

claims:
  - id: slower
    ask: Both are plain Java. If Bouncy Castle's SHA-256 takes 1 second, how many seconds does the naive one take?
    says: The same algorithm can take several times as long.
    metric: time
    of: {provider: naive}
    over: {provider: bc}
    above: 2
    because: >
      It took {of} against {over}. Do not guess why. Measure your copy with --library mine=MySha256.java --profile, mend the
      method at the top, and check the gain with compare NaiveSha256.java MySha256.java. Then profile again.
    otherwise: Noise hid the difference. Close other programs, and try again.
  - id: garbage
    ask: How many bytes of garbage does the naive one make while it hashes one million bytes?
    says: Its garbage is many times the size of its message.
    metric: allocation
    of: {provider: naive}
    above: 5000000
    because: It made {value}, and nothing in its API shows that. The profile names the methods that make it.
    otherwise: This JVM may be better than most at removing short-lived objects.
  - id: ceiling
    ask: Bouncy Castle hashes 1 MB with SHA-256. In the same time, how many MB does the JDK hash?
    says: Good Java can reach Bouncy Castle, but not the JDK.
    metric: throughput
    of: {provider: jdk}
    over: {provider: bc}
    above: 1.1
    needs: sha-intrinsics
    because: >
      It did {of} against {over}. The JVM replaces the JDK's method with its own machine code, called an intrinsic. It will
      not do that for yours, so Bouncy Castle is the one to beat.
    otherwise: This CPU gives the intrinsic little to work with.
