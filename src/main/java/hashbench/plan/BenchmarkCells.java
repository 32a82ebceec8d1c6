package hashbench.plan;

import hashbench.compare.Comparison;
import hashbench.input.PrivateKeys;
import hashbench.plan.witness.Leeway;
import hashbench.result.Axis;
import hashbench.result.Contests;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Reason;
import hashbench.support.BadInputException;
import hashbench.support.Words;
import hashbench.turns.code.BenchmarkCode;
import hashbench.turns.code.Declared;
import hashbench.usercode.Benchmarks;
import hashbench.usercode.Habits;
import hashbench.usercode.Sides;
import hashbench.usercode.Suite;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Multiplies out a user's benchmarks by their parameters, threads, JVMs and flags. */
public final class BenchmarkCells {

    private final Request request;
    private final Machines machines;
    private final Map<String, List<String>> given;
    private final List<BenchmarkCell> cells = new ArrayList<>();

    private BenchmarkCells(Request request) {
        this.request = request;
        this.machines = Machines.of(request);
        this.given = OptionTable.PARAM.find(request).orElse(Map.of());
    }

    public static List<BenchmarkCell> of(Request request, Suite suite) {
        List<BenchmarkCell> cells = new BenchmarkCells(request).multiply(Map.of("", suite));
        return inContests(cells, Baseline.of(request, cells));
    }

    static List<BenchmarkCell> ofTwo(Request request, Sides two) {
        Map<String, Suite> sides = new LinkedHashMap<>();
        sides.put(Comparison.OLD, two.old());
        sides.put(Comparison.NEW, two.current());
        return inContests(new BenchmarkCells(request).multiply(sides), Key.EMPTY.with(Axis.OLD_OR_NEW, Comparison.OLD));
    }

    private static List<BenchmarkCell> inContests(List<BenchmarkCell> cells, Key baseline) {
        Function<Key, Key> contest =
                Contests.among(cells.stream().map(BenchmarkCell::key).toList(), baseline);
        return cells.stream()
                .map(cell -> cell.withContest(contest.apply(cell.key())))
                .toList();
    }

    private List<BenchmarkCell> multiply(Map<String, Suite> sides) {
        checkCount(sides.values().stream()
                .flatMap(suite -> chosenIn(suite).stream())
                .toList());
        sides.forEach((side, suite) -> {
            for (Benchmarks part : suite.parts()) {
                try (URLClassLoader files = BenchmarkCode.loaderOf(part.code().classPath())) {
                    for (Declared one :
                            part.all().stream().filter(this::isChosen).toList()) {
                        add(part, one, Habits.of(one, files), side);
                    }
                } catch (IOException e) {
                    throw new BadInputException("use " + part.sources().get(0).path(), e, "Build it again.");
                }
            }
        });
        checkParameters();
        List<Key> keys = PrivateKeys.of(cells.stream().map(BenchmarkCell::key).toList());
        return IntStream.range(0, cells.size())
                .mapToObj(i -> cells.get(i).withKey(keys.get(i)))
                .toList();
    }

    private boolean isChosen(Declared benchmark) {
        return isChosen(request, Benchmarks.nameOf(benchmark));
    }

    static boolean isChosen(Request request, String name) {
        Predicate<Pattern> matches = pattern -> pattern.matcher(name).find();
        return OptionTable.INCLUDE
                        .find(request)
                        .map(patterns -> patterns.stream().anyMatch(matches))
                        .orElse(true)
                && OptionTable.EXCLUDE.find(request).orElse(List.of()).stream().noneMatch(matches);
    }

    private List<Declared> chosenIn(Suite suite) {
        List<Declared> all =
                suite.parts().stream().flatMap(part -> part.all().stream()).toList();
        List<Declared> chosen = all.stream().filter(this::isChosen).toList();
        if (chosen.isEmpty()) {
            throw new BadInputException((OptionTable.EXCLUDE.isIn(request) ? "--exclude leaves" : "--include matches")
                    + " no benchmark of "
                    + suite.parts().get(0).sources().get(0).name() + ". It has "
                    + Words.some(all.stream().map(Benchmarks::nameOf).distinct().toList()) + ".");
        }
        Benchmarks.checkDistinct(chosen);
        return chosen;
    }

    /** Before any cell is made, since a few parameters can multiply to millions. */
    private void checkCount(List<Declared> benchmarks) {
        Map<String, Double> counts = benchmarks.stream()
                .collect(Collectors.groupingBy(
                        Benchmarks::nameOf, TreeMap::new, Collectors.summingDouble(this::countOf)));
        double total = counts.values().stream().mapToDouble(count -> count).sum();
        if (total > Cells.MAX_CELLS) {
            List<String> largest = counts.entrySet().stream()
                    .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                    .map(one -> String.format(Locale.ROOT, "%s (%.0f)", one.getKey(), one.getValue()))
                    .toList();
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "these benchmarks multiply to %.0f cells, which is more than the limit of %d cells. The most come from %s. Leave some out with --exclude, or give fewer values with --param.",
                    total,
                    Cells.MAX_CELLS,
                    Words.some(largest)));
        }
    }

    private double countOf(Declared benchmark) {
        return benchmark.parameters().keySet().stream()
                .mapToDouble(name -> Math.max(1, valuesOf(benchmark, name).size()))
                .reduce(
                        threadCountsOf(benchmark).size()
                                * machines.jvms().size()
                                * machines.flagSets().size(),
                        (a, b) -> a * b);
    }

    private List<String> valuesOf(Declared benchmark, String parameter) {
        return given.getOrDefault(parameter, benchmark.parameters().getOrDefault(parameter, List.of())).stream()
                .distinct()
                .toList();
    }

    private List<Integer> threadCountsOf(Declared benchmark) {
        return OptionTable.THREADS.find(request).orElse(List.of((long) benchmark.threads())).stream()
                .map(asked -> benchmark.threadsFor(asked.intValue()))
                .distinct()
                .toList();
    }

    private void add(Benchmarks source, Declared benchmark, Habits habits, String side) {

        for (Map<String, String> parameters : combinations(benchmark)) {
            for (int threads : threadCountsOf(benchmark)) {
                for (Jvm jvm : machines.jvms()) {
                    for (JvmArgs flags : machines.flagSets()) {
                        Map<String, String> axes = new LinkedHashMap<>();
                        axes.put(JmhRow.BENCHMARK, Benchmarks.nameOf(benchmark));
                        if (!side.isEmpty()) {
                            axes.put(Axis.OLD_OR_NEW, side);
                        }
                        axes.put(JmhRow.MODE, benchmark.mode());
                        axes.put(Axis.THREADS, Integer.toString(threads));
                        axes.put(Axis.JVM, jvm.name());
                        axes.put(Axis.JVM_ARGS, flags.name());
                        parameters.forEach((name, value) -> axes.put(axisOf(name), value));
                        if (benchmark.measurementBatch() > 1) {
                            axes.put(JmhRow.BATCH_SIZE, Integer.toString(benchmark.measurementBatch()));
                        }
                        Leeway leeway = new BenchmarkLengths(request, benchmark)
                                .leeway(habits, threads, ForkFlags.chosen(benchmark.flags(), flags));
                        Approach first = leeway.whole(
                                leeway.solitude().isPresent() ? Manner.ALONE : Manner.WITNESS,
                                leeway.solitude().orElse(Reason.UNKNOWN),
                                leeway.usual());
                        cells.add(new BenchmarkCell(
                                new Key(axes),
                                Key.EMPTY,
                                source,
                                benchmark,
                                parameters,
                                jvmOf(benchmark, jvm),
                                flags,
                                leeway,
                                first,
                                Optional.empty()));
                    }
                }
            }
        }
    }

    /** Asking the program that {@code @Fork} names for its version would run what a source says to, so its forks tell that. */
    private Jvm jvmOf(Declared benchmark, Jvm planned) {
        return benchmark
                .java()
                .filter(java -> !OptionTable.JVM.isIn(request))
                .map(java -> new Jvm(planned.name(), Path.of(java), Jvm.OLDEST, "The JVM that @Fork names", false))
                .orElse(planned);
    }

    static String axisOf(String parameter) {
        return parameter.equals(Axis.JVM) ? "param-" + parameter : JmhRow.axisOf(parameter);
    }

    /** A parameter without any values is left out, which makes its cell a gap. */
    private List<Map<String, String>> combinations(Declared benchmark) {
        List<Map<String, String>> all = List.of(Map.of());
        for (String parameter : benchmark.parameters().keySet()) {
            List<String> values = valuesOf(benchmark, parameter);
            if (!values.isEmpty()) {
                all = all.stream()
                        .flatMap(others -> values.stream().map(value -> with(others, parameter, value)))
                        .toList();
            }
        }
        return all;
    }

    private static Map<String, String> with(Map<String, String> others, String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(others);
        more.put(name, value);
        return more;
    }

    /** JMH ignores a misspelt parameter, and measures something else than was meant. */
    private void checkParameters() {
        List<String> known = cells.stream()
                .flatMap(cell -> cell.declared().parameters().keySet().stream())
                .distinct()
                .toList();
        given.keySet().stream()
                .filter(name -> !known.contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw new BadInputException("--param " + name + " is no parameter of these benchmarks. "
                            + (known.isEmpty()
                                    ? "They have none, so leave it out."
                                    : "They have " + Words.some(known) + "."));
                });
    }
}
