package hashbench.turns.fork;

import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Lets JMH run a benchmark of one thread on the thread that holds the gate. Handing each turn to another thread and back costs
 * several wake-ups, and on a virtual machine each takes longer than the rest of the hand-over. JMH creates it by name.
 */
public final class SameThread extends AbstractExecutorService {
    private boolean shutDown;

    public SameThread(int threads, String benchmark) {
        if (threads != 1) {
            throw new IllegalArgumentException(benchmark + " needs " + threads + " threads");
        }
    }

    @Override
    public void execute(Runnable iteration) {
        iteration.run();
    }

    @Override
    public void shutdown() {
        shutDown = true;
    }

    @Override
    public List<Runnable> shutdownNow() {
        shutdown();
        return List.of();
    }

    @Override
    public boolean isShutdown() {
        return shutDown;
    }

    @Override
    public boolean isTerminated() {
        return shutDown;
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) {
        return shutDown;
    }
}
