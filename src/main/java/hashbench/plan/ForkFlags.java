package hashbench.plan;

import hashbench.digest.Workload;
import hashbench.result.ForkJvm;
import hashbench.space.Layout;
import hashbench.usercode.NaiveProvider;
import hashbench.usercode.SourceHash;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses a fork's JVM flags. A hash gets a fixed, pre-touched heap and a named collector. A user's benchmark gets what JMH would give it. */
public final class ForkFlags {
    /** Needed to read, and to set, the switches of hash intrinsics. */
    static final String UNLOCK_DIAGNOSTICS = "-XX:+UnlockDiagnosticVMOptions";

    /** Every JVM obeys these variables, and JMH cannot keep them from a fork. */
    public static final List<String> INJECTING_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final long MIB = 1 << 20;
    private static final long BASE_HEAP = 64 * MIB;

    /** A method that takes a whole message is likely to copy it, and into a buffer that grows. */
    private static final int COPIES_OF_A_WHOLE_MESSAGE = 6;

    /** Shorter updates are many enough to warm everything by themselves. */
    private static final long LONG_UPDATE_BYTES = 100_000;

    /** Code, classes, stacks and the compiler's working memory. */
    private static final long OUTSIDE_HEAP = 96 * MIB;

    private static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon)GC");
    private static final Pattern MAX_HEAP = Pattern.compile("(?:-Xmx|-XX:MaxHeapSize=)(\\d{1,13})([kKmMgG]?)");
    private static final Pattern MIN_HEAP = Pattern.compile("(?:-Xms|-XX:InitialHeapSize=)(\\d{1,13})([kKmMgG]?)");

    private ForkFlags() {}

    public static List<String> injectingVariablesIn(Map<String, String> environment) {
        return INJECTING_VARIABLES.stream()
                .filter(variable -> !environment.getOrDefault(variable, "").isBlank())
                .toList();
    }

    public static List<String> of(Cell cell, boolean automaticWarmUp) {
        List<String> chosen = chosenByUser(cell);
        long heap = heapBytes(cell);
        List<String> flags = new ArrayList<>(List.of(UNLOCK_DIAGNOSTICS));
        // A heap that is still growing slows code that allocates, long after it looks warm.
        if (bytes(chosen, MIN_HEAP).isEmpty()) {
            flags.add("-Xms" + inUnits(heap));
        }
        if (bytes(chosen, MAX_HEAP).isEmpty()) {
            flags.add("-Xmx" + inUnits(heap));
        }
        if (cell.workload() == Workload.BUFFER) {
            // Otherwise the heap's limit is also that of direct buffers.
            flags.add("-XX:MaxDirectMemorySize=" + inUnits(cell.size() + BASE_HEAP));
        }
        flags.addAll(forHash(chosen, cell.jvm()));
        flags.addAll(cell.provider().jvmFlags());
        if (automaticWarmUp && bytesOnHeap(cell) >= LONG_UPDATE_BYTES) {
            flags.addAll(cell.provider().longUpdateFlags());
        }
        flags.addAll(cell.jvmArgs().flags());
        return flags;
    }

    /** Ours come first, so that the user's win. */
    public static List<String> of(BenchmarkCell cell) {
        List<String> flags = new ArrayList<>(List.of(UNLOCK_DIAGNOSTICS));
        flags.addAll(forAnyFork(cell.jvm()));
        if (cell.load().needsOneCpu()) {
            // A thread that is kept on one CPU would otherwise be told that there is only one.
            flags.add(ForkJvm.PROCESSORS + Runtime.getRuntime().availableProcessors());
        }
        flags.addAll(cell.declared().flags());
        flags.addAll(cell.jvmArgs().flags());
        return flags;
    }

    private static List<String> forHash(List<String> chosen, Jvm jvm) {
        List<String> flags = new ArrayList<>(List.of("-XX:+AlwaysPreTouch"));
        if (chosen.stream().noneMatch(COLLECTOR.asMatchPredicate())) {
            // It has no background threads, which would run in other forks' turns.
            flags.add("-XX:+UseSerialGC");
        }
        flags.add("-XX:+ExitOnOutOfMemoryError");
        flags.addAll(forAnyFork(jvm));
        if (jvm.feature() >= 24) {
            flags.addAll(List.of("--sun-misc-unsafe-memory-access=allow", "--enable-native-access=ALL-UNNAMED"));
        }
        return flags;
    }

    private static List<String> forAnyFork(Jvm jvm) {
        List<String> flags = new ArrayList<>(List.of("-XX:-CreateCoredumpOnCrash"));
        if (jvm.feature() >= 26) {
            // The gate sets final fields of JMH's (JEP 500).
            flags.add("--enable-final-field-mutation=ALL-UNNAMED");
        }
        return flags;
    }

    /** About how much memory all of the cell's processes hold while they wait for their turn. */
    public static long footprint(Cell cell) {
        long direct = cell.workload() == Workload.BUFFER ? cell.size() : 0;
        return (heapBytes(cell) + direct + OUTSIDE_HEAP) * cell.processes();
    }

    /** Whether neither the user nor the provider adds a flag of their own. */
    public static boolean areAllOurs(Cell cell) {
        return chosenByUser(cell).isEmpty() && cell.provider().jvmFlags().isEmpty();
    }

    /** Of the message. One that is elsewhere comes to the heap in short pieces. */
    private static long bytesOnHeap(Cell cell) {
        return cell.workload() == Workload.FILE || cell.workload() == Workload.BUFFER ? 0 : cell.size();
    }

    private static long heapBytes(Cell cell) {
        long message = bytesOnHeap(cell);
        long copies = cell.workload() == Workload.BATCH ? cell.size() * cell.batch() * cell.threads() : 0;
        if (cell.workload() == Workload.CHANGING) {
            copies += 2 * cell.size() * cell.threads();
        }
        if (cell.provider() instanceof SourceHash || cell.provider() instanceof NaiveProvider) {
            copies += cell.size() * cell.threads() * COPIES_OF_A_WHOLE_MESSAGE;
        }
        long buffers = cell.workload() == Workload.PLOT
                ? Layout.of(cell.recipe(), cell.threads(), Layout.DEFAULT_MEMORY)
                        .memory()
                : 0;
        // A large array must fit in the old generation, which is two thirds of the heap.
        long needed = BASE_HEAP + ((message + copies + buffers) * 3 / 2 + MIB - 1) / MIB * MIB;
        List<String> chosen = chosenByUser(cell);
        return bytes(chosen, MAX_HEAP)
                .orElse(Math.max(needed, bytes(chosen, MIN_HEAP).orElse(0L)));
    }

    private static List<String> chosenByUser(Cell cell) {
        return chosen(List.of(), cell.jvmArgs());
    }

    /** All that are not ours. {@code declared} are a benchmark's own. */
    static List<String> chosen(List<String> declared, JvmArgs set) {
        Stream<List<String>> injected = INJECTING_VARIABLES.stream()
                .map(name -> JvmArgs.split(System.getenv().getOrDefault(name, "")));
        return Stream.concat(injected, Stream.of(declared, set.flags()))
                .flatMap(List::stream)
                .toList();
    }

    /** The last such flag wins, as in the JVM. */
    private static Optional<Long> bytes(List<String> flags, Pattern flag) {
        return flags.stream()
                .map(flag::matcher)
                .filter(Matcher::matches)
                .reduce((first, second) -> second)
                .map(match -> {
                    String unit = match.group(2).toLowerCase(Locale.ROOT);
                    return Long.parseLong(match.group(1)) << (unit.isEmpty() ? 0 : 10 * (1 + "kmg".indexOf(unit)));
                });
    }

    private static String inUnits(long bytes) {
        return bytes % MIB == 0 ? bytes / MIB + "m" : Long.toString(bytes);
    }
}
