package hashbench.turns;

import hashbench.host.Counters;
import hashbench.result.Fork;
import hashbench.result.ForkJvm;
import hashbench.result.Key;
import hashbench.result.Settings;
import hashbench.result.Turn;
import hashbench.turns.fork.ForkInsides;
import hashbench.turns.fork.ForkSummary;
import hashbench.turns.fork.Wire.Reading;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One cell in one round, while its JVMs are alive. All its processes take each turn together. */
final class LiveCell implements AutoCloseable {
    /** The first of these still links JMH's code. The last shows what JMH itself allocates in a turn. */
    private static final int EMPTY_TURNS = 2;

    private final Load load;
    private final ForkSpec spec;
    private final Settings settings;
    private final TurnSizer sizer;
    private final Counters counters;
    private final List<Launch> launches = new ArrayList<>();
    private final List<ForkProcess> processes = new ArrayList<>();
    private final List<Turn> warmup = new ArrayList<>();
    private final List<Turn> measured = new ArrayList<>();
    private long harnessAllocation;
    private long operationsDone;
    private long spanNanos;

    LiveCell(Load load, ForkSpec spec, Settings settings, Counters counters) {
        this.load = load;
        this.spec = spec;
        this.settings = settings;
        this.sizer = new TurnSizer(load, settings);
        this.counters = counters;
    }

    Key cell() {
        return load.cell();
    }

    TurnSizer sizer() {
        return sizer;
    }

    void launch(Scratch scratch) throws CellException, IOException {
        for (int process = 0; process < load.processes(); process++) {
            launches.add(new Launch(spec, scratch.folder()));
        }
    }

    void awaitReady() throws CellException {
        for (Launch launch : launches) {
            ForkProcess process = launch.connect();
            processes.add(process);
            process.awaitReady();
        }
        long allocated = 0;
        for (int turn = 0; turn < EMPTY_TURNS; turn++) {
            allocated = takeTurn(0).allocatedBytes();
        }
        harnessAllocation = allocated;
    }

    boolean isWarming() {
        return warmUpState() == WarmUp.State.WARMING;
    }

    private WarmUp.State warmUpState() {
        return WarmUp.state(warmup, load.processes(), spec.check(), settings.warmupNanos());
    }

    void warmUp() throws CellException {
        Turn turn = takeTurn(sizer.warmUpOperations());
        warmup.add(turn);
        sizer.warmedUp(turn);
        if (warmUpState() == WarmUp.State.FLAWED) {
            throw CellException.unsupported(
                    spec.check().flawIn(WarmUp.window(warmup)).orElseThrow());
        }
    }

    void beginMeasuring() {
        counters.attach(processes.stream().map(ForkProcess::pid).toList(), spec.benchmark() + ForkInsides.WORKER);
    }

    Turn measure() throws CellException {
        counters.beforeTurn();
        Turn turn = takeTurn(sizer.measuredOperations());
        counters.afterTurn();
        measured.add(turn);
        sizer.measured(turn);
        return turn;
    }

    void addSpan(long nanos) {
        spanNanos += nanos;
    }

    private Turn takeTurn(int operations) throws CellException {
        Duration limit = sizer.limit(operations);
        long start = System.nanoTime();
        for (ForkProcess process : processes) {
            process.beginTurn(operations);
        }
        Turn sum = Turn.NONE;
        for (ForkProcess process : processes) {
            Reading reading = process.awaitReading(limit);
            sum = sum.plus(
                    new Turn(0, reading.nanos(), reading.allocatedBytes(), reading.cpuNanos(), reading.jitMillis()));
        }
        // Processes that had to share a core did not run at once, and only our clock can see that.
        long nanos = processes.size() == 1 ? sum.nanos() : System.nanoTime() - start;
        operationsDone += operations;
        return new Turn(
                operations * load.unitsPerOperation(),
                Math.max(1, nanos),
                Math.max(0, sum.allocatedBytes() - harnessAllocation),
                sum.cpuNanos(),
                sum.jitMillis());
    }

    void beginFinish() throws CellException {
        counters.detach();
        for (ForkProcess process : processes) {
            process.beginFinish();
        }
    }

    /** The fork's observations, once its work is verified. */
    Fork awaitFinish(int round, int group) throws CellException, IOException {
        Map<String, Long> totals = new TreeMap<>(counters.totals());
        List<ForkJvm> jvms = new ArrayList<>();
        for (ForkProcess process : processes) {
            ForkSummary summary = process.awaitFinish();
            ForkCheck.Verified verified = spec.check().verify(operationsDone, summary);
            verified.counters().forEach(totals::putIfAbsent);
            summary.peakRssBytes().ifPresent(bytes -> totals.merge(Fork.PEAK_RSS_BYTES, bytes, Long::sum));
            jvms.add(summary.jvm(verified.library()));
        }
        if (spanNanos > 0) {
            totals.put(Fork.SPAN_NANOS, spanNanos);
        }
        boolean unsettled = warmUpState() != WarmUp.State.WARM
                || spec.check().flawIn(measured).isPresent();
        return new Fork(load.cell(), round, group, load.batch(), jvms.get(0), warmup, unsettled, measured, totals);
    }

    @Override
    public void close() {
        counters.detach();
        processes.forEach(ForkProcess::close);
        launches.forEach(Launch::close);
    }
}
