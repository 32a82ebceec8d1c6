package hashbench.turns.fork;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Lets JMH run a benchmark of one thread on the thread that holds the gate. Handing each turn to another thread and back costs
 * several wake-ups, and on a virtual machine each takes longer than the rest of the hand-over. JMH creates it by name.
 */
public final class SameThread extends ThreadPoolExecutor {

    public SameThread(int threads, String benchmark) {
        super(0, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
        if (threads != 1) {
            throw new IllegalArgumentException(benchmark + " needs " + threads + " threads");
        }
    }

    @Override
    public void execute(Runnable iteration) {
        iteration.run();
    }
}
