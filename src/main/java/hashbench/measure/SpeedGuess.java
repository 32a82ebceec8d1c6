package hashbench.measure;

import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Hasher;
import hashbench.digest.Library;
import hashbench.digest.Providers;
import hashbench.digest.Workload;
import hashbench.digest.source.SourceHash;
import hashbench.measure.plan.Cell;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;

/** A rough speed from a moment of hashing in this JVM. It serves the forecast only, and is in no result. */
final class SpeedGuess {
    private static final long TRIAL_NANOS = 120_000_000;
    private static final int MAX_TRIALS = 5;
    private static final int TRIAL_LENGTH = 4096;
    private static final int HASHES_PER_TRY = 16;

    /** Padding and finalising cost about as much as this many bytes. */
    private static final int FIXED_COST_BYTES = 96;

    /** We run neither a user's code nor vector code in this JVM, so the usual provider stands in for them. */
    private static final double VECTOR_SPEED_UP = 10;

    private record Pair(Algorithm algorithm, DigestProvider provider) {}

    private final Map<Pair, Double> nanosPerByte = new HashMap<>();

    /** Wall-clock time per hash, all threads together. */
    double nanosPerHash(Cell cell) {
        DigestProvider provider = cell.provider();
        boolean standIn = provider instanceof Library || provider instanceof SourceHash || provider.usesVectorApi();
        Pair pair = new Pair(
                cell.algorithm(), standIn ? Providers.offering(cell.algorithm()).get(0) : provider);
        double nanos = nanosPerByte.computeIfAbsent(pair, SpeedGuess::settledTrial)
                * (double) (cell.size() + FIXED_COST_BYTES);
        return nanos
                * (cell.workload() == Workload.MINING ? 1.5 : 1)
                / (provider.usesVectorApi() ? VECTOR_SPEED_UP : 1)
                / Math.min(cell.workers(), Runtime.getRuntime().availableProcessors());
    }

    /** While the compiler is busy with other code, the hash waits for it and looks several times too slow. */
    private static double settledTrial(Pair pair) {
        double best = Double.MAX_VALUE;
        for (int tries = 0; tries < MAX_TRIALS; tries++) {
            long before = compilingMillis();
            best = Math.min(best, trial(pair));
            if ((compilingMillis() - before) * 1_000_000 < TRIAL_NANOS * 3 / 4) {
                break;
            }
        }
        return best;
    }

    private static long compilingMillis() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler == null ? 0 : compiler.getTotalCompilationTime();
    }

    private static double trial(Pair pair) {
        Hasher hasher = pair.provider().open(pair.algorithm());
        byte[] message = new byte[TRIAL_LENGTH];
        long best = Long.MAX_VALUE;
        for (long begin = System.nanoTime(); System.nanoTime() - begin < TRIAL_NANOS; ) {
            long start = System.nanoTime();
            for (int i = 0; i < HASHES_PER_TRY; i++) {
                hasher.hash(message, 0, TRIAL_LENGTH, message, 0);
            }
            best = Math.min(best, System.nanoTime() - start);
        }
        return (double) best / HASHES_PER_TRY / TRIAL_LENGTH;
    }
}
