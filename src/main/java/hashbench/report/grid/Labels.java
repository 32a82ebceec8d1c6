package hashbench.report.grid;

import hashbench.result.Axis;
import hashbench.result.Contests;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Setup;
import hashbench.result.Setup.AlgorithmInfo;
import hashbench.result.Setup.PayloadInfo;
import hashbench.result.StudyPart;
import hashbench.support.Groups;
import hashbench.support.Sizes;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the keys of cells into words. */
public final class Labels {
    private static final List<String> CONDITIONS =
            List.of(Axis.WORKLOAD, Axis.SIZE, Axis.PAYLOAD, Axis.LOOPS, Axis.THREADS, Axis.PROCESSES);

    /** The axes of a benchmark that are not its own. */
    private static final List<String> CIRCUMSTANCES = List.of(Axis.OLD_OR_NEW, Axis.JVM, Axis.JVM_ARGS);

    private final List<Setup> setups;
    private final List<String> varying;
    private final Set<String> inSeveralModes;

    /** Empty for a run of hashes. */
    private final Optional<JmhLabels> benchmarks;

    public Labels(Run run) {
        this(List.of(run), run.setup().cells(), Axis.varyingIn(run.setup().cells()));
    }

    /** The runs have the titles of hashes and files. {@code varying} are the axes to name even where their value is the usual one. */
    public Labels(List<Run> runs, List<Key> cells, List<String> varying) {
        this.setups = runs.stream().map(Run::setup).toList();
        this.varying = varying;
        this.inSeveralModes = Contests.inSeveralModes(cells);
        this.benchmarks =
                cells.stream().anyMatch(Key::isBenchmark) ? Optional.of(new JmhLabels(cells)) : Optional.empty();
    }

    /** As in {@code SHA-256 (bc), 1 MB, json, 1000 loops}, for whichever axes the key has. */
    public String of(Key key) {
        if (benchmarks.isPresent()) {
            return ofBenchmark(key, benchmarks.get());
        }
        List<String> parts = new ArrayList<>();
        String details = String.join(", ", values(key, List.of(Axis.PROVIDER, Axis.JVM, Axis.JVM_ARGS)));
        if (!key.get(Axis.ALGORITHM).isEmpty()) {
            parts.add(value(key, Axis.ALGORITHM) + (details.isEmpty() ? "" : " (" + details + ")"));
        } else if (!details.isEmpty()) {
            parts.add(details);
        }
        parts.addAll(values(key, CONDITIONS));
        return Words.joined(": ", key.get(StudyPart.AXIS), String.join(", ", parts));
    }

    /** As in {@code Sorting.merge, size=100 (new, JVM 25)}. */
    private String ofBenchmark(Key key, JmhLabels names) {
        String name = names.of(key.without(CIRCUMSTANCES));
        String mode =
                inSeveralModes.contains(Contests.classOf(key)) || inSeveralModes.contains(key.get(JmhRow.BENCHMARK))
                        ? key.get(JmhRow.MODE)
                        : "";
        String details = Words.joined(", ", mode, String.join(", ", values(key, CIRCUMSTANCES)));
        return name.isEmpty() || details.isEmpty() ? name + details : name + " (" + details + ")";
    }

    /** The contender, and of the conditions only those that vary. */
    public String brief(Key key) {
        return benchmarks.isPresent()
                ? of(key)
                : of(key.only(
                        Stream.concat(Axis.CONTENDER.stream(), varying.stream()).toList()));
    }

    private List<String> values(Key key, List<String> axes) {
        return axes.stream()
                .filter(axis ->
                        !key.get(axis).isEmpty() && (varying.contains(axis) || !Axis.isUsual(axis, key.get(axis))))
                .map(axis -> value(key, axis))
                .toList();
    }

    public String value(Key key, String axis) {
        String value = key.get(axis);
        return switch (axis) {
            case Axis.ALGORITHM ->
                setups.stream()
                        .flatMap(setup -> setup.algorithm(key).stream())
                        .findFirst()
                        .map(AlgorithmInfo::markedTitle)
                        .orElse(value);
            case Axis.SIZE -> Sizes.format(key.number(axis));
            case Axis.LOOPS -> value + (value.equals("1") ? " loop" : " loops");
            case Axis.THREADS -> value + (value.equals("1") ? " thread" : " threads");
            case Axis.PROCESSES -> value + (value.equals("1") ? " process" : " processes");
            case Axis.PAYLOAD ->
                setups.stream()
                        .flatMap(setup -> setup.payloads().stream())
                        .filter(payload -> payload.kind().equals(value))
                        .map(PayloadInfo::file)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(value);
            case Axis.JVM -> "JVM " + value;
            case Axis.JVM_ARGS -> Axis.isUsual(axis, value) ? "usual JVM setting" : "JVM setting " + value;
            case Axis.WORKLOAD -> workload(value);
            default -> value;
        };
    }

    /** Options and CSV files keep the short name. */
    public static String workload(String id) {
        return switch (id) {
            case "message" -> "plain message";
            case "trap-stopwatch" -> "timed by hand (trap)";
            case "trap-look-up" -> "with getInstance (trap)";
            case "trap-hex" -> "with hex text (trap)";
            case "trap-unfinished" -> "never finished (trap)";
            case "trap-dead-code" -> "result ignored (trap)";
            case "trap-live-code" -> "result returned";
            case "trap-shared-lock" -> "one shared lock (trap)";
            case "trap-forced-simd" -> "SIMD forced on (trap)";
            default -> id;
        };
    }

    /** A sentence for each set of JVM flags that these cells have, which says what the name stands for. */
    public static List<String> settings(Run run, List<Key> cells) {
        List<String[]> settings = run.setup().valuesOf("--jvm-args").stream()
                .map(named -> named.split("=", 2))
                .filter(named -> named.length == 2
                        && !(named[1].isBlank() && Axis.isUsual(Axis.JVM_ARGS, named[0]))
                        && cells.stream()
                                .anyMatch(cell -> cell.get(Axis.JVM_ARGS).equals(named[0])))
                .toList();
        return Groups.of(settings, named -> named[1].strip()).stream()
                .map(alike -> (alike.size() == 1 ? "JVM setting " : "JVM settings ")
                        + Words.and(alike.stream().map(named -> named[0]).toList())
                        + (alike.size() == 1 ? " adds " : " add ")
                        + (alike.get(0)[1].isBlank() ? "no flags" : alike.get(0)[1].strip()) + ".")
                .toList();
    }

    /** As in {@code bc: Bouncy Castle 1.87; jdk: JDK 17.0.15}. A speed belongs to a library as much as to an algorithm. */
    public static String versions(Collection<Sample> samples) {
        return samples.stream()
                .filter(sample -> !sample.forks().isEmpty())
                .map(sample -> Words.joined(
                        ": ",
                        sample.cell().get(sample.cell().sideAxis()),
                        sample.forks().get(0).jvm().providerVersion()))
                .distinct()
                .collect(Collectors.joining("; "));
    }

    /** The same as footnotes, one for each provider, so that a page says each once. */
    public static List<String> versionNotes(List<Sample> samples) {
        return Groups.of(samples, sample -> sample.cell().only(List.of(Axis.PROVIDER, Axis.OLD_OR_NEW))).stream()
                .map(alike -> versions(alike.stream()
                        .sorted(Comparator.comparing(sample -> sample.cell().get(Axis.JVM)))
                        .toList()))
                .filter(note -> !note.isEmpty())
                .map(note -> note + ".")
                .toList();
    }
}
