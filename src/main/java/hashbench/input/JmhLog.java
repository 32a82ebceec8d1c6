package hashbench.input;

import hashbench.support.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What JMH's log tells beyond its table: each row's threads, batch and JVM, and what each fork measured. */
final class JmhLog {
    private static final Pattern FACT = Pattern.compile("# ([A-Z][A-Za-z ]{1,20}): (.*)");
    private static final Pattern ITERATION = Pattern.compile("(?<!Warmup )Iteration +\\p{Nd}+: +(\\S+)");
    private static final Pattern BATCH = Pattern.compile("(\\d{1,9}) calls per op");
    private static final Map<String, String> MODES =
            Map.of("Throughput", "thrpt", "Average", "avgt", "Sampling", "sample", "Single", "ss");

    /** Iterations that are rounded more coarsely may hide how much the forks differ. */
    private static final double COARSEST_ROUNDING = 0.0005;

    /** One benchmark with one set of parameters. {@code facts} are the lines above it, by their titles. */
    record Trial(Map<String, String> facts, List<List<JmhNumber>> forks) {
        private String fact(String title) {
            return facts.getOrDefault(title, "");
        }

        Optional<Long> threads() {
            return JmhNumber.count(fact("Threads").split(" ", 2)[0]);
        }

        long batch() {
            Matcher batch = BATCH.matcher(fact("Measurement"));
            return batch.find() ? Long.parseLong(batch.group(1)) : 1;
        }

        /** From a line such as {@code JDK 17.0.9, OpenJDK 64-Bit Server VM, 17.0.9+9}. Old versions leave out the middle. */
        JmhJvm jvm() {
            String[] parts = fact("VM version").replaceFirst("^JDK ", "").split(", ", -1);
            return new JmhJvm(
                    parts[0],
                    parts.length > 2 ? parts[1] : "",
                    parts[parts.length - 1],
                    fact("VM options").matches("|<none>")
                            ? List.of()
                            : List.of(fact("VM options").split(" (?=-)", -1)));
        }

        /** Empty unless the log has all the row's iterations, with enough digits, and they give its score. */
        List<Double> forkMeans(TextRow row) {
            List<JmhNumber> all = forks.stream().flatMap(List::stream).toList();
            boolean whole = all.size() == row.samples()
                    && all.stream().allMatch(one -> one.rounding() <= COARSEST_ROUNDING * one.value())
                    && Math.abs(mean(all) - row.score().value())
                            <= 3 * row.score().rounding();
            return whole
                    ? forks.stream()
                            .filter(fork -> !fork.isEmpty())
                            .map(JmhLog::mean)
                            .toList()
                    : List.of();
        }
    }

    private final Map<String, String> facts = new HashMap<>();
    private final Map<List<String>, Map<String, Trial>> trials = new HashMap<>();
    private final Set<String> failures = new LinkedHashSet<>();
    private Optional<Trial> current = Optional.empty();

    void read(String line) {
        Matcher fact = FACT.matcher(line);
        Matcher iteration = ITERATION.matcher(line);
        if (fact.find()) {
            readFact(fact.group(1), fact.group(2).strip());
        } else if (iteration.find()) {
            current.map(Trial::forks)
                    .ifPresent(forks -> JmhNumber.read(iteration.group(1)).ifPresent(forks.get(forks.size() - 1)::add));
        }
        if (line.contains("<failure>") || line.contains("<forked VM failed")) {
            current.ifPresent(trial -> failures.add(trial.fact("Benchmark")));
        }
    }

    private void readFact(String title, String text) {
        if (title.equals("Benchmark")) {
            facts.remove("Parameters");
            current = Optional.empty();
        }
        facts.put(title, text);
        if (title.equals("Fork") || title.equals("Warmup Fork")) {
            current = Optional.of(current.orElseGet(this::begin));
            if (title.equals("Warmup Fork") || text.startsWith("1 ")) {
                current.orElseThrow().forks().clear();
            }
            current.orElseThrow().forks().add(new ArrayList<>());
        }
    }

    private Trial begin() {
        Trial trial = new Trial(Map.copyOf(facts), new ArrayList<>());
        String mode = MODES.getOrDefault(trial.fact("Benchmark mode").split("[ ,]", 2)[0], "");
        trials.computeIfAbsent(key(trial.fact("Benchmark"), mode, trial.fact("Parameters")), unseen -> new HashMap<>())
                .put(trial.fact("Benchmark"), trial);
        return trial;
    }

    /** The table shortens packages, so only the class and the method count. */
    private static List<String> key(String benchmark, String mode, String parameters) {
        return List.of(Names.withoutPackage(benchmark), mode, parameters);
    }

    /** The latest that fits a row of the table. Empty if classes of two packages do. */
    Optional<Trial> trialOf(String benchmark, String mode, Map<String, String> parameters) {
        String listed = parameters.isEmpty()
                ? ""
                : new TreeMap<>(parameters)
                        .entrySet().stream()
                                .map(parameter -> parameter.getKey() + " = " + parameter.getValue())
                                .collect(Collectors.joining(", ", "(", ")"));
        Map<String, Trial> fitting = trials.getOrDefault(key(benchmark, mode, listed), Map.of());
        return fitting.values().stream().findFirst().filter(only -> fitting.size() == 1);
    }

    Set<String> failures() {
        return failures;
    }

    private static double mean(List<JmhNumber> numbers) {
        return numbers.stream().mapToDouble(JmhNumber::value).average().orElse(Double.NaN);
    }
}
