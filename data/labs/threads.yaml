format: 1
id: threads
title: Do two threads hash twice as much?
summary: >
  A digest object has state, so two threads cannot use it at once. One cure is a lock around a shared one.
  The other is one for each thread. This lab times both with Bouncy Castle's SHA-256 on 1 KiB.

# An edited copy of one of these, beside this file, runs in place of hashbench's own.
java: [HashBenchmark.java, Worker.java, Subject.java, Desk.java, SharedLockTrap.java]

parts:
  - name: scaling
    run: {algorithms: sha256, sizes: 1KiB, traps: shared-lock, threads: [1, 2], time: 500ms, forks: 8}

views:
  - title: Hash rate of all threads together
    note: In the line named plain message, each thread has its own digest.
    show: [lines, table]
    metric: [rate, cpu]
    rows: threads

claims:
  - id: own
    ask: Each thread has its own digest. While one thread alone does 1 hash, how many do two threads do together?
    says: Threads that share nothing add up.
    metric: rate
    of: {workload: message, threads: 2}
    over: {threads: 1}
    above: 1.2
    needs: two-cores
    because: The rate went from {over} to {of}. The ideal is twice, and hyper-threads of one core reach less.
    otherwise: The two threads may share one physical core, or another program may be using the second. See `doctor`.
  - id: shared
    ask: Now they share one digest, with a lock. While one thread alone does 1 hash, how many do two threads do together?
    says: Threads that queue for a lock gain nothing.
    metric: rate
    of: {workload: trap-shared-lock, threads: 2}
    over: {threads: 1}
    below: 1.2
    needs: two-cores
    because: The rate went from {over} to {of}. Only one thread can hash at a time, and handing over the lock costs time too.
    otherwise: Noise hid the effect. Close other programs, and try again.
  - id: alone
    ask: There is only one thread. If the work takes 1 ms without the lock, how many ms does it take with it?
    says: A lock that nobody else wants is nearly free.
    metric: time
    of: {workload: trap-shared-lock, threads: 1}
    over: {workload: message}
    about: 1
    within: 25%
    because: They took {of} and {over}. So a test on one thread would never have found this fault.
    otherwise: The two do nearly the same, so the difference is noise.
