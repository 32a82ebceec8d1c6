format: 1
id: padding
title: What does one more byte cost?
summary: >
  A hash works on whole blocks. SHA-256 has blocks of 64 bytes, and pads each message with at least 9. Keccak-256 has
  blocks of 136, and pads with at least 1. This lab times Bouncy Castle's on both sides of those edges.

# An edited copy of one of these, beside this file, runs in place of hashbench's own.
java: [HashBenchmark.java, Worker.java, Subject.java]

parts:
  - name: sha256
    run: {algorithms: sha256, sizes: [16, 55, 56, 119, 120, 183], time: 150ms, forks: 6}
  - name: keccak
    run: {algorithms: keccak256, sizes: [16, 135, 136, 183], time: 150ms}

views:
  - {title: The staircase, show: [lines, table], metric: time, rows: size}

claims:
  - id: flat
    ask: If SHA-256 takes 1 ms for many messages of 16 bytes, how many ms does it take for as many of 55 bytes?
    says: Within one block, the length hardly matters.
    metric: time
    of: {part: sha256, size: 55}
    over: {size: 16}
    above: 0.67
    below: 1.5
    because: They took {of} and {over}. Both are one block, so a short message is all fixed cost, and its MB/s mean little.
    otherwise: Copying the bytes can matter on some machines, and noise can hide the rest.
  - id: step
    ask: If messages of 55 bytes take 1 ms, how many ms do those of 56 bytes take?
    says: One more byte brings a second block.
    metric: time
    of: {part: sha256, size: 56}
    over: {size: 55}
    above: 1.3
    because: >
      The padding no longer fits, so that byte cost a whole block, {difference}. Take that from the {over} of one block,
      and you have the fixed cost of a call.
    otherwise: Noise hid the step. Close other programs, and try again.
  - id: second-step
    ask: If messages of 119 bytes take 1 ms, how many ms do those of 120 bytes take?
    says: The third block adds as much time, which is a smaller share.
    metric: time
    of: {part: sha256, size: 120}
    over: {size: 119}
    above: 1.15
    below: 1.8
    because: This block cost {difference}. So the time is a fixed cost plus a cost for each block, and not for each byte.
    otherwise: Noise hid the step. Close other programs, and try again.
  - id: keccak-step
    ask: Now the hash is Keccak-256. If messages of 135 bytes take 1 ms, how many ms do those of 136 bytes take?
    says: Keccak's first step is at 136.
    metric: time
    of: {part: keccak, size: 136}
    over: {size: 135}
    above: 1.3
    because: It went from {over} to {of}. Sizes that are powers of two would have missed every one of these edges.
    otherwise: Noise hid the step. Close other programs, and try again.
