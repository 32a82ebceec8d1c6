package hashbench.result.benchmark;

/**
 * The warm-up or the measurement of one fork, in JMH's terms.
 *
 * @param nanos the length of each iteration; 0 for single shots, which take as long as they take
 * @param batch the calls that count as one operation
 */
public record Phase(int iterations, long nanos, int batch) {
    public Phase {
        if (iterations < 0 || nanos < 0 || batch < 0) {
            throw new IllegalArgumentException("a warm-up or a measurement has a negative length");
        }
    }

    public long totalNanos() {
        return (long) ((double) iterations * (double) nanos);
    }

    public Phase as(int newIterations, long newNanos) {
        return new Phase(newIterations, newNanos, batch);
    }
}
