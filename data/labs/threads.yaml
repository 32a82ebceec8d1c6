format: 1
id: threads
title: Do two threads hash twice as much?
summary: >
  A digest object has state, so two threads cannot use it at once. One cure is a lock around a shared one, as in
  SharedLockTrap. The other is one for each thread. This lab times both with Bouncy Castle's SHA-256 on 1 KiB.

parts:
  - name: scaling
    run: {algorithms: sha256, sizes: 1KiB, traps: shared-lock, threads: [1, 2], time: 500ms, forks: 8}

views:
  - title: Hash rate of all threads together
    note: The line named message has a digest for each thread.
    show: [lines, table]
    metric: [rate, cpu]
    rows: threads

claims:
  - id: own
    ask: With a digest for each thread, how many times the hash rate of one thread do two have?
    says: Threads that share nothing add up.
    metric: rate
    of: {workload: message, threads: 2}
    over: {threads: 1}
    above: 1.2
    needs: two-cores
    because: The rate went from {over} to {of}. The ideal is twice, and hyper-threads of one core reach less.
    otherwise: The two threads may share one physical core, or another program may be using the second. See `doctor`.
  - id: shared
    ask: And with one shared, locked digest?
    says: Threads that queue for a lock gain nothing.
    metric: rate
    of: {workload: trap-shared-lock, threads: 2}
    over: {threads: 1}
    below: 1.2
    needs: two-cores
    because: The rate went from {over} to {of}. Only one thread can hash at a time, and handing over the lock costs time too.
    otherwise: Noise hid the effect. Close other programs, and try again.
  - id: alone
    ask: On one thread, how many times as long does a hash take with the lock as without?
    says: A lock that nobody else wants is nearly free.
    metric: time
    of: {workload: trap-shared-lock, threads: 1}
    over: {workload: message}
    about: 1
    within: 25%
    because: They took {of} and {over}. So a test on one thread would never have found this fault.
    otherwise: The two do nearly the same, so the difference is noise.
