format: 1
id: own-benchmark
title: A lab on a JMH benchmark of your own
summary: Joining.java builds a long text in two ways. Put any JMH benchmark in its place.

parts:
  - name: joining
    bench: {java: Joining.java, param: {pieces: [10, 1000]}, forks: 4, warmup: 1s, time: 200ms}

views:
  - {title: Time for one text, show: [bars, table], metric: time}

claims:
  - id: plus
    ask: If a StringBuilder joins 1000 pieces in 1 ms, how many ms does + take?
    says: Joining with + in a loop is slow.
    metric: time
    of: {benchmark: plus, param: {pieces: 1000}}
    over: {benchmark: builder}
    above: 2
    because: It took {of} against {over}, since each step copies all that came before.
    otherwise: Noise hid the difference. Close other programs, and try again.
