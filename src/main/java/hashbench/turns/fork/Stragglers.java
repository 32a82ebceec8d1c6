package hashbench.turns.fork;

import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * When an iteration's time is up, one thread of a benchmark may be left waiting for another that has stopped, as at an empty queue.
 * JMH interrupts it after the timeout, which is ten minutes unless the author chose one. All timing has ended by then, so doing it
 * sooner changes no figure.
 */
final class Stragglers {
    private static final int PATIENCE_SECONDS = 2;

    private Stragglers() {}

    /** Looks for them from when the iteration should be over, until the returned thread is interrupted. */
    static Thread watchAfter(long nanos) {
        Thread watcher = new Thread(
                () -> {
                    try {
                        TimeUnit.NANOSECONDS.sleep(nanos);
                        watch();
                    } catch (InterruptedException | SecurityException over) {
                        // The iteration has ended, or JMH's own timeout must do.
                    }
                },
                "stragglers");
        watcher.setDaemon(true);
        watcher.start();
        return watcher;
    }

    private static void watch() throws InterruptedException {
        for (int seconds = 0; ; ) {
            TimeUnit.SECONDS.sleep(1);
            List<Thread> workers = Meters.liveWorkers().toList();
            List<Thread> behind = workers.stream()
                    .filter(thread -> !ForkInsides.awaitsTearDown(thread))
                    .toList();
            // A thread that has handed its work to others is no straggler while they are at it.
            boolean stuck = behind.size() < workers.size()
                    && behind.stream().allMatch(thread -> thread.getState() == Thread.State.WAITING)
                    && Meters.liveThreads()
                            .filter(thread -> !thread.getName().equals(ForkMain.WATCHER))
                            .noneMatch(thread -> !thread.equals(Thread.currentThread())
                                    && thread.getState() == Thread.State.RUNNABLE);
            seconds = stuck ? seconds + 1 : 0;
            if (seconds >= PATIENCE_SECONDS) {
                behind.forEach(Thread::interrupt);
            }
        }
    }
}
