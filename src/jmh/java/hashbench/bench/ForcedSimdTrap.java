package hashbench.bench;

import org.openjdk.jmh.annotations.Benchmark;

/**
 * WRONG ON PURPOSE: it runs vector code without asking whether this JVM can compile it.
 *
 * <p>Only C2 turns the Vector API into SIMD instructions. Elsewhere every vector is an object on the heap, and every
 * operation a loop. {@link HashBenchmark} refuses to time that, where {@link Desk} opens its hasher regardless.
 */
public class ForcedSimdTrap {
    @Benchmark
    public byte[] hash(Desk desk) {
        desk.count();
        return desk.hash();
    }
}
