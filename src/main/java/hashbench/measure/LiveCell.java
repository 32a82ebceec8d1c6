package hashbench.measure;

import hashbench.measure.Wire.Reading;
import hashbench.result.Fork;
import hashbench.result.Settings;
import hashbench.result.Turn;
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

    private final Cell cell;
    private final Settings settings;
    private final Pace pace;
    private final Counters counters;
    private final List<Launch> launches = new ArrayList<>();
    private final List<ForkProcess> processes = new ArrayList<>();
    private final List<Turn> warmup = new ArrayList<>();
    private final List<Turn> measured = new ArrayList<>();
    private long harnessAllocation;
    private long operationsDone;
    private long spanNanos;

    LiveCell(Cell cell, Settings settings, Counters counters) {
        this.cell = cell;
        this.settings = settings;
        this.pace = new Pace(cell, settings);
        this.counters = counters;
    }

    Cell cell() {
        return cell;
    }

    Pace pace() {
        return pace;
    }

    void launch(Scratch scratch) throws CellException, IOException {
        for (int process = 0; process < cell.processes(); process++) {
            launches.add(new Launch(
                    cell, ForkFlags.of(cell, settings.warmupNanos() == null), scratch.input(cell), scratch.folder()));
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
        return WarmUp.state(cell, warmup, settings.warmupNanos());
    }

    void warmUp() throws CellException {
        Turn turn = takeTurn(pace.warmUpOperations());
        warmup.add(turn);
        pace.warmedUp(turn);
        if (warmUpState() == WarmUp.State.NO_SIMD) {
            throw CellException.unsupported(
                    "this JVM did not compile the Vector API to SIMD instructions, so the time would be that of an emulation");
        }
    }

    void beginMeasuring() {
        counters.attach(processes.stream().map(ForkProcess::pid).toList());
    }

    Turn measure() throws CellException {
        counters.beforeTurn();
        Turn turn = takeTurn(pace.measuredOperations());
        counters.afterTurn();
        measured.add(turn);
        pace.measured(turn);
        return turn;
    }

    void addSpan(long nanos) {
        spanNanos += nanos;
    }

    private Turn takeTurn(int operations) throws CellException {
        Duration limit = pace.limit(operations);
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
                operations * cell.hashesPerOperation(),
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
    Fork awaitFinish(int round, int group, Verifier verifier) throws CellException, IOException {
        List<Testimony> testimonies = new ArrayList<>();
        for (ForkProcess process : processes) {
            Testimony testimony = process.awaitFinish();
            verifier.verify(cell, operationsDone, testimony);
            testimonies.add(testimony);
        }
        Map<String, Long> totals = new TreeMap<>(counters.totals());
        testimonies.stream()
                .map(Testimony::peakRssBytes)
                .flatMap(Optional::stream)
                .forEach(bytes -> totals.merge(Fork.PEAK_RSS_BYTES, bytes, Long::sum));
        testimonies.get(0).stopwatchMillis().ifPresent(millis -> totals.put(Fork.STOPWATCH_MILLIS, millis));
        if (spanNanos > 0) {
            totals.put(Fork.SPAN_NANOS, spanNanos);
        }
        boolean unsettled = warmUpState() != WarmUp.State.WARM || WarmUp.emulatesVectors(cell, measured);
        return new Fork(
                cell.key(),
                round,
                group,
                cell.batch(),
                testimonies.get(0).jvm(cell),
                warmup,
                unsettled,
                measured,
                totals);
    }

    @Override
    public void close() {
        counters.detach();
        processes.forEach(ForkProcess::close);
        launches.forEach(Launch::close);
    }
}
