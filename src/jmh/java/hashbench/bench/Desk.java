package hashbench.bench;

import hashbench.digest.Hasher;
import hashbench.digest.Receipt;
import java.io.IOException;
import java.util.OptionalLong;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** What one thread of a trap works with. The classes named {@code ...Trap} are wrong on purpose, for the labs. */
@State(Scope.Thread)
public class Desk {
    Hasher hasher;
    byte[] message;
    byte[] digest;

    /** What {@link StopwatchTrap} read off its clock. */
    OptionalLong stopwatchMillis = OptionalLong.empty();

    private long operations;

    @Setup
    public void prepare(Subject subject) throws IOException {
        hasher = subject.digestProvider.openRegardless(subject.chosenAlgorithm);
        message = subject.message.bytes();
        digest = new byte[hasher.digestLength()];
    }

    /** The honest work: one whole digest. */
    byte[] hash() {
        hasher.hash(message, 0, message.length, digest, 0);
        return digest;
    }

    /** Every trap counts its operations, so that hashbench can check them. */
    void count() {
        operations++;
    }

    @TearDown
    public void leaveReceipt(Subject subject) {
        Receipt.leave(subject.digestProvider, operations, digest, stopwatchMillis);
    }
}
