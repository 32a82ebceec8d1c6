package hashbench.turns.fork;

import hashbench.result.benchmark.Scores;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/** Carries JMH's own scores of a fork in its summary. A fact's name is the mark and JMH's label, which for the primary score is empty. */
public final class ScoreFacts {
    /** The fact that names the unit, where the parent works out the score from slices. */
    public static final String UNIT = "unit";

    private static final String MARK = "score ";

    private ScoreFacts() {}

    /** In the fork. Each fact is a value, its unit, and its threads if it is of the whole benchmark or of a group's method. */
    static void write(BenchmarkParams benchmark, List<IterationResult> iterations, Map<String, String> facts) {
        BenchmarkResult all = new BenchmarkResult(benchmark, iterations);
        facts.put(MARK, text(all.getPrimaryResult(), benchmark.getThreads()));
        for (String label : all.getSecondaryResults().keySet()) {
            int threads = benchmark.getThreadGroupLabels().contains(label)
                    ? iterations.get(0).getRawSecondaryResults().get(label).size()
                    : 0;
            facts.put(
                    MARK + label,
                    text(Objects.requireNonNull(all.getSecondaryResults().get(label)), threads));
        }
    }

    private static String text(Result<?> result, int threads) {
        return result.getScore() + " " + result.getScoreUnit() + " " + threads;
    }

    /**
     * In the parent.
     *
     * @throws IllegalArgumentException if a score is 0 or infinite
     */
    public static Scores read(ForkSummary summary) {
        return read(summary, "");
    }

    private static Scores read(ForkSummary summary, String label) {
        // A method's percentiles are called METHOD:p0.99.
        String prefix = MARK + (label.isEmpty() ? "" : label + ":");
        Map<String, Scores.Figure> secondary = new TreeMap<>();
        Map<String, Scores> members = new TreeMap<>();
        summary.facts().forEach((key, text) -> {
            String name = key.startsWith(prefix) ? key.substring(prefix.length()) : "";
            if (name.isEmpty() || name.contains(":")) {
                return;
            }
            if (threadsIn(text) > 0) {
                members.put(name, read(summary, name));
            } else if (Double.isFinite(figureIn(text).value())) {
                secondary.put(name, figureIn(text));
            }
        });
        String own = summary.fact(MARK + label);
        return new Scores(figureIn(own), threadsIn(own), secondary, members);
    }

    private static Scores.Figure figureIn(String text) {
        String[] words = text.split(" ", -1);
        return new Scores.Figure(Double.parseDouble(words[0]), words[1]);
    }

    private static int threadsIn(String text) {
        return Integer.parseInt(text.substring(text.lastIndexOf(' ') + 1));
    }
}
