package hashbench.turns;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** On Ctrl-C or SIGTERM, kills every fork or build, and keeps their deaths from being taken for failures. */
public final class Shutdown implements AutoCloseable {
    /** Ctrl-C reaches the forks too, and one may die before our own JVM has reacted. */
    private static final long SIGNAL_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final Thread hook;
    private volatile boolean stopping;

    public Shutdown(Runnable afterwards) {
        hook = new Thread(() -> {
            stopping = true;
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            afterwards.run();
        });
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Never returns once the JVM is stopping, which then exits with the signal's status. */
    void parkIfStopping() {
        while (stopping) {
            LockSupport.park();
        }
    }

    public void parkIfSignalFollows() {
        long start = System.nanoTime();
        while (System.nanoTime() - start < SIGNAL_DELAY_NANOS) {
            LockSupport.parkNanos(SIGNAL_DELAY_NANOS);
        }
        parkIfStopping();
    }

    @Override
    public void close() {
        parkIfStopping();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyStopping) {
            // The hook is about to run.
        }
    }
}
