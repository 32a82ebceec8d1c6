format: 1
id: intrinsics
title: Is it the algorithm, or the implementation?
summary: >
  HotSpot replaces a few of the JDK's own methods with hand-written machine code, called intrinsics, which can use the
  CPU's SHA instructions. This lab times one algorithm from two libraries, and switches the intrinsics off with
  -XX:-UseSHA.

# An edited copy of one of these, beside this file, runs in place of hashbench's own.
java: [HashBenchmark.java, Worker.java, Subject.java]

parts:
  - name: rivals
    run:
      algorithms: [sha256, blake2b-256]
      providers: all
      sizes: 64KiB
      jvm-args: {default: "", no-sha: -XX:-UseSHA}
      time: 300ms
      forks: 7
    without: {algorithm: blake2b-256, jvm-args: no-sha}

views:
  - {title: Throughput, show: [bars, table], metric: throughput}

claims:
  - id: jdk
    ask: Bouncy Castle hashes 1 MB with SHA-256. In the same time, how many MB does the JDK hash?
    says: The JDK's SHA-256 is faster, with the same digests.
    metric: throughput
    of: {algorithm: sha256, provider: jdk, jvm-args: default}
    over: {provider: bc}
    above: 1.5
    needs: sha-intrinsics
    because: The JDK did {of}, and Bouncy Castle {over}. "The speed of SHA-256" means nothing until you name the library.
    otherwise: This CPU may lack SHA instructions, and then the intrinsic gains less. `doctor` tells.
  - id: switch
    ask: The JDK hashes 1 MB with its intrinsics off. In the same time, how many MB does it hash with them on?
    says: The intrinsic is what makes it fast.
    metric: throughput
    of: {algorithm: sha256, provider: jdk, jvm-args: default}
    over: {jvm-args: no-sha}
    above: 1.5
    needs: sha-intrinsics
    because: One flag took it from {of} to {over}, which is the speed of its Java code.
    otherwise: This CPU may lack SHA instructions, and then the intrinsic gains less. `doctor` tells.
  - id: control
    ask: Bouncy Castle hashes 1 MB with the intrinsics off. In the same time, how many MB does it hash with them on?
    says: The flag changes Bouncy Castle's speed by less than 25%.
    metric: throughput
    of: {algorithm: sha256, provider: bc, jvm-args: default}
    over: {jvm-args: no-sha}
    about: 1
    within: 25%
    because: It did {of} and {over}. An intrinsic replaces one named method of the JDK, and no other library's.
    otherwise: The two run the same code, so the difference is noise.
  - id: ranking
    ask: People say that BLAKE2b is faster than SHA-256. While the JDK's SHA-256 hashes 1 MB, how many MB does BLAKE2b hash?
    says: With the intrinsic, SHA-256 beats BLAKE2b.
    metric: throughput
    of: {algorithm: blake2b-256}
    over: {algorithm: sha256, provider: jdk}
    below: 1
    needs: sha-intrinsics
    because: BLAKE2b did {of}, and SHA-256 {over}. Compare it with the other three in the table.
    otherwise: Without SHA instructions in the CPU, BLAKE2b can keep its lead.
