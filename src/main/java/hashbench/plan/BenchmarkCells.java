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
import hashbench.turns.code.BenchmarkCode;
import hashbench.turns.code.Declared;
import hashbench.usercode.Benchmarks;
import hashbench.usercode.Habits;
import hashbench.usercode.Target;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Multiplies out a user's benchmarks by their parameters, threads, JVMs and flags. */
public final class BenchmarkCells {
    private static final int MAX_NAMED = 5;

    private final Request request;
    private final Machines machines;
    private final Map<String, List<String>> given;
    private final List<BenchmarkCell> cells = new ArrayList<>();

    private BenchmarkCells(Request request) {
        this.request = request;
        this.machines = Machines.of(request);
        this.given = OptionTable.PARAM.find(request).orElse(Map.of());
    }

    public static List<BenchmarkCell> of(Request request, List<Path> sources) {
        List<BenchmarkCell> cells = new BenchmarkCells(request).multiply(Map.of("source", sources));
        return inContests(cells, Baseline.of(request, cells));
    }

    static List<BenchmarkCell> ofTwo(Request request, Path before, Path after) {
        Map<String, List<Path>> sides = new LinkedHashMap<>();
        sides.put(Comparison.OLD, List.of(before));
        sides.put(Comparison.NEW, List.of(after));
        return inContests(new BenchmarkCells(request).multiply(sides), Key.EMPTY.with(Axis.OLD_OR_NEW, Comparison.OLD));
    }

    private static List<BenchmarkCell> inContests(List<BenchmarkCell> cells, Key baseline) {
        Function<Key, Key> contest =
                Contests.among(cells.stream().map(BenchmarkCell::key).toList(), baseline);
        return cells.stream()
                .map(cell -> cell.withContest(contest.apply(cell.key())))
                .toList();
    }

    private List<BenchmarkCell> multiply(Map<String, List<Path>> sides) {
        List<Pattern> patterns = OptionTable.INCLUDE.find(request).orElse(List.of(Pattern.compile("")));
        Target target = machines.target(request);
        sides.forEach((role, paths) -> {
            Benchmarks source = Benchmarks.read(role, paths, target);
            List<Declared> included = source.all().stream()
                    .filter(one -> patterns.stream()
                            .anyMatch(pattern ->
                                    pattern.matcher(Benchmarks.nameOf(one)).find()))
                    .toList();
            if (included.isEmpty()) {
                throw new BadInputException("--include matches no benchmark of " + paths.get(0) + ". It has "
                        + some(source.all().stream()
                                .map(Benchmarks::nameOf)
                                .distinct()
                                .toList()) + ".");
            }
            try (URLClassLoader files = BenchmarkCode.loaderOf(source.code().classPath())) {
                for (Declared one : included) {
                    add(source, one, Habits.of(one, files), sides.size() > 1 ? role : "");
                }
            } catch (IOException e) {
                throw new BadInputException("use " + paths.get(0), e, "Build it again.");
            }
        });
        checkParameters();
        List<Key> keys = PrivateKeys.of(cells.stream().map(BenchmarkCell::key).toList());
        return IntStream.range(0, cells.size())
                .mapToObj(i -> cells.get(i).withKey(keys.get(i)))
                .toList();
    }

    private void add(Benchmarks source, Declared benchmark, Habits habits, String side) {
        List<Integer> threadCounts =
                OptionTable.THREADS.find(request).orElse(List.of((long) benchmark.threads())).stream()
                        .map(asked -> benchmark.threadsFor(asked.intValue()))
                        .distinct()
                        .toList();
        for (Map<String, String> parameters : combinations(benchmark)) {
            for (int threads : threadCounts) {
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
                        Cells.checkCount(cells.size());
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
        for (Map.Entry<String, List<String>> parameter : benchmark.parameters().entrySet()) {
            List<String> values = given.getOrDefault(parameter.getKey(), parameter.getValue()).stream()
                    .distinct()
                    .toList();
            Cells.checkCount((long) all.size() * values.size());
            if (!values.isEmpty()) {
                all = all.stream()
                        .flatMap(others -> values.stream().map(value -> with(others, parameter.getKey(), value)))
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
                                    : "They have " + some(known) + "."));
                });
    }

    /** The first few, and how many more there are. */
    public static String some(List<String> names) {
        return names.stream().limit(MAX_NAMED).collect(Collectors.joining(", "))
                + (names.size() > MAX_NAMED ? " and " + (names.size() - MAX_NAMED) + " more" : "");
    }
}
