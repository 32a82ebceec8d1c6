package hashbench.blake3;

import static hashbench.blake3.Compressor.BLOCK_LENGTH;
import static hashbench.blake3.Compressor.CHUNK_LENGTH;
import static hashbench.blake3.Lanes.LANES;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** The {@link WarmUp}'s ways to call the vector code on dummy input. Load this class only when {@link SimdSupport} finds no obstacle. */
final class Drill {
    private static final int[] IDLE = {};
    private static final int[] SURPRISE = {};
    private static final int RACES = 10;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Stage stage;
    private final Compressor vector;
    private final Compressor scalar = new ScalarCompressor(Mode.PLAIN);
    private final byte[] bytes = new byte[LANES * CHUNK_LENGTH];
    private final int[] words = new int[16 * LANES];

    /** It drills the code that this stage adds. What the stage before has may be in use by now. */
    Drill(Stage stage) {
        this.stage = stage;
        vector = new VectorCompressor(Mode.PLAIN, stage);
    }

    /**
     * Each method with vector code begins by asking this of its words, and then returns at once. The rare case comes first,
     * since C2 trusts only a branch that it has often seen.
     */
    static boolean isIdle(int[] words) {
        return words == SURPRISE || words == IDLE;
    }

    /**
     * The transposers' rarest operations, on their own. C2 can inline them only once it has seen which types pass through them, and to
     * show it that by whole transpositions would make four times the garbage.
     */
    void reinterpret() {
        if (stage == Stage.FULL) {
            IntVector.fromArray(Lanes.INTS, words, 0).reinterpretAsBytes().intoArray(bytes, 0);
        } else {
            ByteVector.fromArray(Lanes.BYTES, bytes, 0)
                    .reinterpretAsInts()
                    .reinterpretAsLongs()
                    .lanewise(VectorOperators.LSHL, 32)
                    .reinterpretAsInts()
                    .intoArray(words, 0);
        }
    }

    /** The JIT counts these as calls, and they make no garbage. */
    void callIdly() {
        callAllWith(IDLE);
    }

    /** C2 leaves out a branch that was never taken, and throws its code away when one is. So this works once. */
    void discardCompiledCode() {
        callAllWith(SURPRISE);
    }

    private void callAllWith(int[] none) {
        if (stage == Stage.FULL) {
            HalfRounds.compress(none, none, none, 0, none);
            WideTransposer.write(none, bytes, 0);
            return;
        }
        LanePass.rounds(none, none, none, 0, 0, none);
        if (LANES == 16) {
            WideTransposer.readBlock(bytes, 0, 0, LANES, none);
            WideTransposer.readHalfBlock(bytes, 0, 0, LANES, none, 0);
        } else {
            Transposer.transpose(bytes, 0, 0, 0, none, 0);
        }
    }

    /** Does the least real work that reaches all the vector code. Only compiled code does that without garbage. */
    boolean isCompiled() {
        long before = threads.getCurrentThreadAllocatedBytes();
        int nodes = stage == Stage.FULL ? LANES + HalfPass.NODES : LANES;
        vector.compress(bytes, 0, BLOCK_LENGTH, nodes, Compressor.CHUNK, 0, bytes, 0);
        if (LANES == 16) {
            // As short messages and the half pass do. Met later, they would make C2 discard code that is in use.
            WideTransposer.readHalfBlock(bytes, 0, BLOCK_LENGTH, LANES, words, 0);
            WideTransposer.readEightBlocks(bytes, 0, BLOCK_LENGTH, HalfPass.NODES, words, 0);
        }
        return threads.getCurrentThreadAllocatedBytes() == before;
    }

    /** By the best of several times each. Straight after a rest the caches are cold, and four lanes would lose. */
    boolean beatsScalarCode() {
        long vectorNanos = Long.MAX_VALUE;
        long scalarNanos = Long.MAX_VALUE;
        for (int race = 0; race < RACES; race++) {
            vectorNanos = Math.min(vectorNanos, nanosFor(vector));
            scalarNanos = Math.min(scalarNanos, nanosFor(scalar));
        }
        return vectorNanos < scalarNanos;
    }

    private long nanosFor(Compressor compressor) {
        long start = System.nanoTime();
        compressor.compress(bytes, 0, CHUNK_LENGTH, LANES, Compressor.CHUNK, 0, bytes, 0);
        return System.nanoTime() - start;
    }
}
