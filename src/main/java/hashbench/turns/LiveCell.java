package hashbench.turns;

import hashbench.host.Counters;
import hashbench.host.OtherProcess;
import hashbench.host.ThreadTimes;
import hashbench.result.Fork;
import hashbench.result.ForkJvm;
import hashbench.result.Goal;
import hashbench.result.Key;
import hashbench.result.Settings;
import hashbench.result.Turn;
import hashbench.result.benchmark.Scores;
import hashbench.stats.Look;
import hashbench.turns.fork.ForkInsides;
import hashbench.turns.fork.ForkSummary;
import hashbench.turns.fork.Loop;
import hashbench.turns.fork.Reading;
import hashbench.turns.fork.Wire;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One cell in one round, while its JVMs are alive. All its processes take each turn together. */
final class LiveCell implements AutoCloseable {
    /** The first of these still links JMH's code. The last shows what JMH itself allocates in a turn. */
    private static final int EMPTY_TURNS = 2;

    /** After so many stops in a row a turn counts as it is, since the machine may never be calm. */
    private static final int MAX_TRIES = 10;

    /** A hiccup in a turn of many seconds is not worth doing it again. */
    private static final double HARMLESS_SHARE = 0.02;

    /** Most of a new JVM's compiling is over after this much work. */
    private static final long COLD_START_NANOS = 150_000_000;

    private final Load load;
    private final ForkSpec spec;
    private final Settings settings;
    private final TurnSizer sizer;

    /** Empty for a benchmark of our own. */
    private final Optional<BenchmarkTrack> track;

    private final Counters counters;
    private final Platform platform;
    private final Waiter waiter;
    private final List<ForkProcess> processes = new ArrayList<>();
    private final List<Turn> warmup = new ArrayList<>();

    private final List<Turn> measured = new ArrayList<>();
    private final List<Turn> voided = new ArrayList<>();
    private final Map<String, Long> totals = new TreeMap<>();
    private List<Long> workers = List.of();
    private WarmUp.State warmth = WarmUp.State.WARMING;
    private ThreadTimes timesBefore = ThreadTimes.NONE;
    private Reading latest = Reading.NONE;
    private Reading shortest = Reading.NONE;
    private boolean startsThreads;
    private long operationsDone;
    private long spanNanos;
    private long lostNanos;

    LiveCell(Load load, Rounds.Context context, Waiter waiter) throws IOException {
        this.load = load;
        this.spec = context.author().describe(load);
        this.settings = context.settings();
        this.platform = context.platform();
        this.track = load.approach().map(approach -> new BenchmarkTrack(load, approach));
        this.sizer = track.<TurnSizer>map(BenchmarkTrack::sizer).orElseGet(() -> new CountedSizer(load, settings));
        this.counters = new Counters(context.hardware());
        this.waiter = waiter;
    }

    List<String> secrets() {
        return spec.secrets();
    }

    /** Once it has exited: what its first process printed, if a flag asked for that. */
    Optional<String> printed() {
        return spec.asksToPrint() ? processes.get(0).printed() : Optional.empty();
    }

    Key cell() {
        return load.cell();
    }

    TurnSizer sizer() {
        return sizer;
    }

    List<Long> pids() {
        return processes.stream().map(ForkProcess::pid).toList();
    }

    void launch(Launcher launcher) throws CellException, IOException {
        for (int process = 0; process < load.processes(); process++) {
            processes.add(new ForkProcess(spec, launcher.command(spec), platform, waiter));
        }
    }

    void connect() throws CellException {
        for (ForkProcess process : processes) {
            // Counters would count the gate's own work if it shared the benchmark's thread. A timed loop needs a thread
            // to end it.
            process.connect(spec.threads() == 1 && !settings.counters() && spec.loop() == Loop.COUNTED);
        }
    }

    void awaitReady() throws CellException {
        for (ForkProcess process : processes) {
            process.awaitReady();
        }
        track.ifPresent(own -> own.ready(processes.get(0)));
        for (int turn = 0; spec.loop() == Loop.COUNTED && turn < EMPTY_TURNS; turn++) {
            takeShortestTurn();
        }
        judgeWarmth();
    }

    private void takeShortestTurn() throws CellException {
        takeTurn(0);
        shortest = latest;
    }

    boolean isWarming() {
        return warmth == WarmUp.State.WARMING;
    }

    private void judgeWarmth() {
        warmth = track.map(own -> own.sizer().isWarm() ? WarmUp.State.WARM : WarmUp.State.WARMING)
                .orElseGet(() -> WarmUp.state(
                        warmup, load.processes(), spec.check(), settings.warmupNanos(), this::compilersAreIdle));
    }

    private boolean compilersAreIdle() {
        return pids().stream().allMatch(OtherProcess::compilersAreIdle);
    }

    void warmUp() throws CellException {
        Turn turn = takeWholeTurn(sizer.warmUpOrder());
        warmup.add(turn);
        sizer.warmedUp(turn);
        judgeWarmth();
        if (warmth == WarmUp.State.FLAWED) {
            throw CellException.unsupported(WarmUp.flawIn(warmup, spec.check()).orElseThrow());
        }
        // A timed loop always does something, so its shortest turn must allocate as warm code does.
        if (!isWarming() && spec.loop() == Loop.SLICED && turn.hashes() > 1) {
            takeShortestTurn();
        }
    }

    /** Only the measuring thread goes to {@code cpu}. Compilers and the collector may run elsewhere. New threads would follow it. */
    void beginMeasuring(Optional<Integer> cpu) {
        track.ifPresent(BenchmarkTrack::look);
        workers = findWorkers();
        cpu.filter(number -> load.needsOneCpu()
                        && !startsThreads
                        && workers.size() == 1
                        && OtherProcess.pin(workers.get(0), number))
                .ifPresent(number -> totals.put(Fork.PINNED_CPU, (long) number));
        counters.attach(workers);
        timesBefore = ThreadTimes.of(workers);
    }

    private List<Long> findWorkers() {
        return pids().stream()
                .flatMap(pid -> OtherProcess.threads(pid, spec.benchmark() + ForkInsides.WORKER).stream())
                .toList();
    }

    /** A fork that waits goes on compiling, which would hide part of a cold start. So it takes its first turns without a break. */
    boolean isStartingCold() {
        return warmup.isEmpty() && Turn.sum(measured).nanos() < COLD_START_NANOS;
    }

    Turn measure() throws CellException {
        Turn turn = takeWholeTurn(sizer.measuredOrder());
        while (track.isPresent() && track.get().outwaits(turn)) {
            warmup.add(turn);
            turn = takeWholeTurn(sizer.measuredOrder());
        }
        measured.add(turn);
        sizer.measured(turn);
        return turn;
    }

    void addSpan(long nanos) {
        spanNanos += nanos;
    }

    /** Whether a stop has bent iterations that cannot be done again, so that only a new fork helps. */
    boolean isSpoiled() {
        return (double) lostNanos > HARMLESS_SHARE * (double) Turn.sum(measured).nanos();
    }

    /** A turn during which we were stopped is kept apart, and done again. A benchmark that counts its iterations would notice that. */
    private Turn takeWholeTurn(int order) throws CellException {
        for (int tries = 1; ; tries++) {
            counters.beforeTurn();
            long lostBefore = waiter.watch();
            Turn turn = takeTurn(order);
            long lost = waiter.watch() - lostBefore;
            if (spec.loop() == Loop.WHOLE) {
                lostNanos += lost;
                return turn;
            }
            if ((double) lost <= HARMLESS_SHARE * (double) turn.nanos() || tries == MAX_TRIES) {
                counters.afterTurn();
                return turn;
            }
            voided.add(turn);
        }
    }

    private Turn takeTurn(int order) throws CellException {
        Duration limit = sizer.limit(order);
        long start = platform.nanos();
        for (ForkProcess process : processes) {
            process.order(order);
        }
        latest = Reading.NONE;
        for (ForkProcess process : processes) {
            latest = latest.plus(process.awaitReading(limit));
        }
        long lasted = platform.nanos() - start;
        sizer.read(latest);
        track.ifPresent(own -> own.note(latest));
        operationsDone += order;
        startsThreads |= latest.startedThreads();
        return new Turn(
                spec.loop() == Loop.COUNTED ? order * load.unitsPerOperation() : latest.operations(),
                // Processes that had to share a core did not run at once, and only our clock can see that.
                Math.max(1, processes.size() == 1 ? latest.nanos() : lasted),
                latest.garbageBeyond(shortest),
                latest.cpuNanos(),
                latest.jitMillis());
    }

    /** {@code otherCores} is how many CPUs other programs kept busy meanwhile. A wait beyond that was for our own threads. */
    void beginFinish(Optional<Double> otherCores) throws CellException {
        long timed = Turn.sum(measured).nanos();
        track.ifPresent(BenchmarkTrack::look);
        // Without a warm-up, a user's benchmark had no threads yet when its measuring began.
        ThreadTimes times =
                ThreadTimes.of(workers.isEmpty() ? findWorkers() : workers).since(timesBefore);
        // A user's fixtures may run for long outside the timed part, so there all queueing counts.
        long queued = spec.loop() == Loop.COUNTED ? times.queuedWithin(timed * workers.size()) : times.queuedNanos();
        otherCores.ifPresent(cores ->
                totals.put(Fork.TAKEN_NANOS, Math.min(Math.round(cores * (double) timed), queued)));
        counters.detach();
        for (ForkProcess process : processes) {
            process.order(Wire.FINISH);
        }
    }

    /** The fork's observations, once its work is verified. */
    Fork awaitFinish(int round, int group, Launcher launcher) throws CellException, IOException {
        totals.putAll(counters.totals());
        if (!voided.isEmpty()) {
            // perf has counted the voided turns too.
            totals.keySet().removeAll(List.of(Fork.CYCLES, Fork.CACHE_MISSES));
        }
        List<ForkJvm> jvms = new ArrayList<>();
        Scores scores = null;
        for (ForkProcess process : processes) {
            ForkSummary summary = process.awaitFinish(sizer.limit(0));
            ForkCheck.Verified verified = spec.check().verify(operationsDone, summary);
            verified.counters().forEach(totals::putIfAbsent);
            summary.peakRssBytes().ifPresent(bytes -> totals.merge(Fork.PEAK_RSS_BYTES, bytes, Long::sum));
            jvms.add(summary.jvm(verified.library()));
            if (track.isPresent()) {
                scores = track.get().scores(summary);
                totals.putAll(track.get().counters());
            }
        }
        launcher.ended(spec);
        if (spanNanos > 0) {
            totals.put(Fork.SPAN_NANOS, spanNanos);
        }
        Goal goal = settings.goal();
        boolean unsettled =
                warmth != WarmUp.State.WARM || spec.check().flawIn(measured).isPresent();
        return new Fork(
                load.cell(),
                round,
                group,
                load.batch(),
                jvms.get(0),
                track.isEmpty() ? warmup : BenchmarkTrack.toStore(warmup),
                unsettled,
                track.isEmpty() ? measured : BenchmarkTrack.toStore(measured),
                totals,
                voided,
                goal != null && goal.watchesFigures() ? Look.INTERIM : null,
                track.map(BenchmarkTrack::approach).orElse(null),
                scores);
    }

    @Override
    public void close() {
        counters.detach();
        processes.forEach(ForkProcess::close);
    }
}
