package hashbench.result.benchmark;

import java.util.Map;

/**
 * What JMH would print for one fork, in the author's mode and unit.
 *
 * @param threads those that the score is of
 * @param secondary percentiles and {@code @AuxCounters}, under JMH's names
 * @param members the methods of a {@code @Group}
 */
public record Scores(Figure primary, int threads, Map<String, Figure> secondary, Map<String, Scores> members) {
    public record Figure(double value, String unit) {}

    public Scores {
        if (!(primary.value() > 0 && Double.isFinite(primary.value())) || threads < 1) {
            throw new IllegalArgumentException("a fork's score is not a positive number");
        }
    }

    /** As in {@code p0.99}. No counter can have such a name. */
    public static boolean isPercentile(String name) {
        return name.matches("p[01]\\.\\d+");
    }
}
