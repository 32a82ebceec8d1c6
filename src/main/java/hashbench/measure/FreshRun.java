package hashbench.measure;

import hashbench.digest.Streams;
import hashbench.host.Counters;
import hashbench.host.HostProbe;
import hashbench.plan.BenchmarkCell;
import hashbench.plan.Cell;
import hashbench.plan.ForkFlags;
import hashbench.plan.Libraries;
import hashbench.plan.Measurable;
import hashbench.plan.OptionTable;
import hashbench.plan.Plan;
import hashbench.plan.Source;
import hashbench.plan.Warnings;
import hashbench.result.Gap;
import hashbench.result.Run;
import hashbench.result.Setup;
import hashbench.result.Setup.JvmInfo;
import hashbench.result.Setup.LibraryInfo;
import hashbench.result.Setup.PayloadInfo;
import hashbench.support.Privacy;
import hashbench.support.Versions;
import hashbench.turns.code.Declared;
import hashbench.usercode.UserFile;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes down a plan and its circumstances as a run that has no forks yet. */
public final class FreshRun {
    private static final int PRINT_LENGTH = 5;

    /** It still shows 255 changes in 256, and fits too many passwords to give one away. */
    private static final int SECRET_PRINT_LENGTH = 2;

    private FreshRun() {}

    static Run of(Plan plan, HashInputs inputs, Counters.Hardware hardware) throws IOException {
        List<Gap> notOffered = plan.cells().stream()
                .flatMap(cell ->
                        cell.whyNotOffered().map(why -> new Gap(cell.key(), Gap.Kind.UNSUPPORTED, why)).stream())
                .toList();
        List<String> notes = new ArrayList<>(Warnings.about(plan));
        if (plan.settings().counters() && !hardware.perf()) {
            notes.add(
                    "cycles and cache misses are not available: `perf stat -e cycles true` gives no count on this machine.");
        }
        if (plan.settings().counters() && hardware.rapl().isEmpty()) {
            notes.add("energy is not available: this machine has no RAPL counters that this user may read.");
        }
        return of(setup(plan, inputs), notes, notOffered);
    }

    public static Run of(Setup setup, List<String> notes, List<Gap> gaps) {
        Map<String, String> versions =
                new TreeMap<>(Map.of("hashbench", Versions.of("hashbench"), "jmh", Versions.of("jmh")));
        Versions.commit().ifPresent(commit -> versions.put(Run.COMMIT, commit));
        return new Run(
                UUID.randomUUID().toString(),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                false,
                versions,
                HostProbe.host(),
                setup,
                notes,
                gaps,
                List.of(),
                List.of(),
                null,
                List.of(),
                List.of(),
                List.of());
    }

    private static Setup setup(Plan plan, HashInputs inputs) throws IOException {
        List<PayloadInfo> payloads = new ArrayList<>();
        for (Source source : distinct(plan, Cell::source)) {
            payloads.add(new PayloadInfo(
                    source.kind(),
                    source.size(),
                    Streams.sha256(inputs.file(source)),
                    source.file()
                            .map(file -> String.valueOf(file.getFileName()))
                            .orElse(null)));
        }
        Stream<UserFile> files = Stream.concat(
                distinct(plan, Cell::provider).stream().flatMap(provider -> Libraries.filesOf(provider).stream()),
                plan.cellsOf(BenchmarkCell.class).stream()
                        .map(BenchmarkCell::source)
                        .distinct()
                        .flatMap(code -> Stream.concat(code.sources().stream(), code.loaded().stream())));
        return new Setup(
                plan.command(),
                plan.settings(),
                plan.cells().stream().map(Measurable::key).toList(),
                distinct(plan, Cell::info),
                payloads,
                libraries(files),
                plan.cells().stream()
                        .map(cell -> new JvmInfo(cell.jvm().name(), cell.jvm().version()))
                        .distinct()
                        .toList(),
                plan.shard().orElse(null),
                flagPrints(plan),
                plan.revisions().orElse(null));
    }

    private static Map<String, String> flagPrints(Plan plan) throws IOException {
        Map<String, String> prints = new TreeMap<>();
        ForkFlags.injectingVariablesIn(System.getenv())
                .forEach(name ->
                        prints.put(name, System.getenv().getOrDefault(name, "").strip()));
        plan.cells().stream()
                .map(Measurable::jvmArgs)
                .filter(set -> !set.flags().isEmpty())
                .forEach(set -> prints.put(
                        OptionTable.JVM_ARGS.name() + " " + set.name(),
                        set.flags().toString()));
        if (!plan.offered(BenchmarkCell.class).isEmpty()
                && !Declared.inheritedFlags().isEmpty()) {
            prints.put("the java command", Declared.inheritedFlags().toString());
        }
        if (Files.exists(Warnings.COMPILER_FILE)) {
            prints.put(Warnings.COMPILER_FILE.toString(), Streams.sha256(Warnings.COMPILER_FILE));
        }
        List<String> hidden = plan.offered(BenchmarkCell.class).stream()
                .flatMap(cell -> cell.parameters().entrySet().stream())
                .filter(one -> Privacy.value(one.getKey(), one.getValue()).contains(Privacy.HIDDEN))
                .map(Object::toString)
                .distinct()
                .toList();
        prints.replaceAll((source, flags) -> Privacy.fingerprint(flags)
                .substring(
                        0,
                        Stream.of(flags.split("[\\[\\]\\s]|, ", -1))
                                        .map(Privacy::flag)
                                        .anyMatch(flag -> flag.contains(Privacy.HIDDEN))
                                ? SECRET_PRINT_LENGTH
                                : PRINT_LENGTH));
        if (!hidden.isEmpty()) {
            prints.put(
                    OptionTable.PARAM.name(),
                    Privacy.fingerprint(hidden.toString()).substring(0, SECRET_PRINT_LENGTH));
        }
        return prints;
    }

    /** The class paths come last. */
    public static List<LibraryInfo> libraries(Stream<UserFile> files) {
        return files.sorted(Comparator.comparing(file -> file.role().endsWith(LibraryInfo.CLASS_PATH)))
                .map(file -> new LibraryInfo(file.role(), file.name(), file.sha256()))
                .distinct()
                .toList();
    }

    private static <T> List<T> distinct(Plan plan, Function<Cell, T> part) {
        return plan.cellsOf(Cell.class).stream().map(part).distinct().toList();
    }
}
