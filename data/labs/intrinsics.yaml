format: 1
id: intrinsics
title: Is it the algorithm, or the implementation?
summary: >
  HotSpot replaces a few of the JDK's own methods with hand-written machine code, called intrinsics, which can use the
  CPU's SHA instructions. This lab times one algorithm from two libraries, and switches the intrinsics off with
  -XX:-UseSHA.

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
    ask: How many times the throughput of Bouncy Castle's SHA-256 does the JDK's have?
    says: The JDK's SHA-256 is faster, with the same digests.
    metric: throughput
    of: {algorithm: sha256, provider: jdk, jvm-args: default}
    over: {provider: bc}
    above: 1.5
    needs: sha-intrinsics
    because: The JDK did {of}, and Bouncy Castle {over}. "The speed of SHA-256" means nothing until you name the library.
    otherwise: This CPU may lack SHA instructions, and then the intrinsic gains less. `doctor` tells.
  - id: switch
    ask: How many times the throughput does the JDK's have with its intrinsics as without?
    says: The intrinsic is what makes it fast.
    metric: throughput
    of: {algorithm: sha256, provider: jdk, jvm-args: default}
    over: {jvm-args: no-sha}
    above: 1.5
    needs: sha-intrinsics
    because: One flag took it from {of} to {over}, which is the speed of its Java code.
    otherwise: This CPU may lack SHA instructions, and then the intrinsic gains less. `doctor` tells.
  - id: control
    ask: How many times the throughput does Bouncy Castle's have with the intrinsics as without?
    says: The flag does nothing for Bouncy Castle.
    metric: throughput
    of: {algorithm: sha256, provider: bc, jvm-args: default}
    over: {jvm-args: no-sha}
    about: 1
    within: 25%
    because: It did {of} and {over}. An intrinsic replaces one named method of the JDK, and no other library's.
    otherwise: The two run the same code, so the difference is noise.
  - id: ranking
    ask: BLAKE2b is known as faster than SHA-256. How many times the throughput of the JDK's SHA-256 does it have?
    says: With the intrinsic, SHA-256 beats BLAKE2b.
    metric: throughput
    of: {algorithm: blake2b-256}
    over: {algorithm: sha256, provider: jdk}
    below: 1
    needs: sha-intrinsics
    because: BLAKE2b did {of}, and SHA-256 {over}. See in the table how it fares against the other three.
    otherwise: Without SHA instructions in the CPU, BLAKE2b can keep its lead.
