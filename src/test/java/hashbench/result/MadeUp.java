package hashbench.result;

import hashbench.result.Setup.AlgorithmInfo;
import hashbench.result.Setup.JvmInfo;
import hashbench.result.Setup.LibraryInfo;
import hashbench.result.Setup.PayloadInfo;
import hashbench.stats.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Builds runs from invented times, so that tests know the right answer. */
public final class MadeUp {
    public static final Host HOST = new Host("Test CPU", 2, 8L << 30, "Linux 6.1 amd64", 2000.0);

    private static final ForkJvm JVM =
            new ForkJvm("Test VM 17", "Test Library 1.0", List.of("-Xmx64m"), "compiler", Map.of());
    private static final List<AlgorithmInfo> ALGORITHMS = List.of(
            new AlgorithmInfo("sha256", "SHA-256", 0, false, false),
            new AlgorithmInfo("blake3", "BLAKE3", 3, false, false),
            new AlgorithmInfo("sha512", "SHA-512", 4, false, false),
            new AlgorithmInfo("md5", "MD5", 5, true, false),
            new AlgorithmInfo("xxh3", "XXH3", 22, false, true));

    /** Enough that a turn is long even at a nanosecond per hash. */
    private static final long HASHES = 10_000_000;

    private final List<Key> cells = new ArrayList<>();
    private final List<Fork> forks = new ArrayList<>();
    private final List<Gap> gaps = new ArrayList<>();
    private final List<LibraryInfo> libraries = new ArrayList<>();
    private Schedule schedule = Schedule.TURNS;
    private Shard shard;
    private Map<String, Long> counters = Map.of();
    private Host host = HOST;
    private Goal goal;
    private Key baseline = Key.EMPTY;
    private PayloadInfo payload = new PayloadInfo("json", 1_000_000, "ab".repeat(32), null);
    private int lastLook;
    private boolean complete = true;

    /** A cell of 1 MB from {@code bc}. */
    public static Key key(String algorithm) {
        return Key.EMPTY
                .with(Axis.ALGORITHM, algorithm)
                .with(Axis.PROVIDER, "bc")
                .with(Axis.SIZE, "1MB")
                .with(Axis.THREADS, 1)
                .with(Axis.WORKLOAD, "message")
                .with(Axis.PAYLOAD, "json")
                .with(Axis.PROCESSES, 1)
                .with(Axis.JVM, "default")
                .with(Axis.JVM_ARGS, "default");
    }

    public static Fork fork(Key cell, int round, int group, List<Turn> measured) {
        return new Fork(cell, round, group, 1, JVM, List.of(), false, measured, Map.of(), List.of(), null, null, null);
    }

    /** Cells that are added from now on take no turns with each other. */
    public MadeUp sequential() {
        schedule = Schedule.SEQUENTIAL;
        return this;
    }

    public MadeUp on(Host newHost) {
        host = newHost;
        return this;
    }

    public MadeUp baseline(Key newBaseline) {
        baseline = newBaseline;
        return this;
    }

    public MadeUp input(String fileName) {
        payload = new PayloadInfo("input", 1_000_000, "ab".repeat(32), fileName);
        return this;
    }

    public MadeUp library(String name) {
        libraries.add(new LibraryInfo(name, name + ".jar", name));
        return this;
    }

    public MadeUp rank(Shard newShard) {
        shard = newShard;
        return this;
    }

    /** Forks that are added from now on lie between barriers that are this many nanoseconds per hash apart. */
    public MadeUp span(double nanosPerHash) {
        counters = Map.of(Fork.SPAN_NANOS, Math.round(nanosPerHash * HASHES));
        return this;
    }

    /** Forks that are added from now on took a second each, and were looked at. The budget ended in round {@code last}, if not 0. */
    public MadeUp towards(Goal newGoal, int last) {
        goal = newGoal;
        lastLook = last;
        counters = Map.of(Fork.WALL_NANOS, 1_000_000_000L);
        return this;
    }

    /** One fork for each list of turns. */
    public MadeUp turns(Key cell, List<List<Turn>> rounds) {
        cells.add(cell);
        for (int round = 1; round <= rounds.size(); round++) {
            forks.add(fork(cell, round, round, rounds.get(round - 1)));
        }
        return this;
    }

    public MadeUp incomplete() {
        complete = false;
        return this;
    }

    public MadeUp cell(String algorithm, double... nanosPerHash) {
        return cell(key(algorithm), nanosPerHash);
    }

    /** One fork for each wall-clock time per hash. */
    public MadeUp cell(Key cell, double... nanosPerHash) {
        cells.add(cell);
        for (int round = 1; round <= nanosPerHash.length; round++) {
            Turn turn = new Turn(HASHES, Math.round(nanosPerHash[round - 1] * HASHES), 0, 0, 0);
            int group = schedule == Schedule.TURNS ? round : forks.size() + 1;
            forks.add(new Fork(
                    cell,
                    round,
                    group,
                    1,
                    JVM,
                    List.of(),
                    false,
                    List.of(turn),
                    counters,
                    List.of(),
                    goal == null ? null : round == lastLook ? Look.LAST : Look.INTERIM,
                    null,
                    null));
        }
        return this;
    }

    public MadeUp gap(Key cell, Gap.Kind kind, String reason) {
        if (!cells.contains(cell)) {
            cells.add(cell);
        }
        gaps.add(new Gap(cell, kind, reason));
        return this;
    }

    public Run run() {
        int rounds = forks.stream().mapToInt(Fork::round).max().orElse(1);
        Setup setup = new Setup(
                List.of("--quick"),
                new Settings(rounds, schedule, 1_000_000_000L, null, 42, false, baseline, goal, false),
                cells,
                ALGORITHMS,
                List.of(payload),
                libraries,
                List.of(new JvmInfo("default", JVM.version())),
                shard,
                null,
                null);
        return new Run(
                UUID.randomUUID().toString(),
                "2026-01-02T03:04:05Z",
                complete,
                Map.of("hashbench", "0.1.0", "jmh", "1.37"),
                host,
                setup,
                List.of(),
                gaps,
                forks,
                List.of(),
                null,
                List.of(),
                List.of(),
                List.of());
    }
}
