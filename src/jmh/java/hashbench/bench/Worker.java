package hashbench.bench;

import hashbench.digest.Receipt;
import hashbench.digest.Task;
import java.io.IOException;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One thread's own hasher, and the evidence of what it did. */
@State(Scope.Thread)
public class Worker {
    private Task task;
    private long operations;
    private byte[] lastResult = {};

    @Setup
    public void prepare(Subject subject) throws IOException {
        task = subject.newTask();
    }

    byte[] operate() {
        operations++;
        byte[] result = task.run();
        // Storing a reference marks the collector's card table, a cache line that threads would fight over.
        if (result != lastResult) {
            lastResult = result;
        }
        return result;
    }

    @TearDown
    public void leaveReceipt(Subject subject) {
        Receipt.leave(subject.digestProvider, operations, lastResult);
    }
}
