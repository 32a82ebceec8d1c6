package hashbench.turns;

import hashbench.host.OtherProcess;
import hashbench.result.JmhUnit;
import hashbench.result.Turn;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Scores;
import hashbench.support.Groups;
import hashbench.turns.fork.ForkSummary;
import hashbench.turns.fork.Reading;
import hashbench.turns.fork.ScoreFacts;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What is particular to the fork of a user's benchmark while it is alive: its pace, its scores, and the watch on a witness. */
final class BenchmarkTrack {
    /** The slices of a long phase are stored as about this many turns, to keep the result file small. */
    private static final int STORED_TURNS = 250;

    /** Supplying this much takes the system up to a few hundredths of a slice. */
    private static final long HARMLESS_GROWTH_BYTES = 128 << 10;

    private final Approach approach;
    private final TimedSizer sizer;
    private Optional<Watch> watch = Optional.empty();
    private long pid;
    private Optional<Long> resident = Optional.empty();
    private boolean grew;
    private long outwaitedNanos;

    BenchmarkTrack(Load load, Approach approach) {
        this.approach = approach;
        this.sizer = new TimedSizer(load, approach);
    }

    Approach approach() {
        return approach;
    }

    TimedSizer sizer() {
        return sizer;
    }

    void ready(ForkProcess process) {
        pid = process.pid();
        if (approach.manner() == Manner.WITNESS) {
            watch = Optional.of(new Watch(process, approach.sliced()));
        }
    }

    void note(Reading reading) {
        if (approach.outwaitsGrowth() || watch.isPresent()) {
            Optional<Long> before = resident;
            resident = OtherProcess.residentBytes(pid);
            // A long call has had that much longer to take its memory.
            double slices = Math.max(1, (double) reading.windowNanos() / Approach.SLICE_NANOS);
            grew = before.flatMap(earlier -> resident.map(now -> now - earlier)).orElse(0L)
                    > HARMLESS_GROWTH_BYTES * slices;
        }
        watch.ifPresent(open -> open.note(reading, sizer.isWarm(), grew));
    }

    /** Whether the latest turn, which was to be measured, belongs to the warm-up after all. If so, it is added to that. */
    boolean outwaits(Turn turn) {
        boolean still = approach.outwaitsGrowth()
                && grew
                && approach.warmup().totalNanos() + outwaitedNanos
                        < approach.whole().warmup().totalNanos();
        if (still) {
            outwaitedNanos += Math.max(turn.nanos(), Approach.SLICE_NANOS);
        }
        return still;
    }

    void look() {
        watch.ifPresent(Watch::look);
    }

    Map<String, Long> counters() {
        return watch.map(open -> open.counters(sizer.measuredSpans())).orElse(Map.of());
    }

    /** JMH's own, or from slices by JMH's rule: the mean of the iterations' scores. */
    Scores scores(ForkSummary summary) throws CellException {
        try {
            if (!approach.sliced()) {
                return ScoreFacts.read(summary);
            }
            String unit = summary.fact(ScoreFacts.UNIT);
            JmhUnit converter = JmhUnit.of(unit).orElseThrow();
            double mean = sizer.measuredIterations().stream()
                    .mapToDouble(iteration -> converter.scoreOf(iteration.nanosPerHash()))
                    .average()
                    .orElseThrow();
            return new Scores(new Scores.Figure(mean, unit), 1, Map.of(), Map.of());
        } catch (IllegalArgumentException noScore) {
            throw CellException.failed(
                    "it was too short for the clock to time. Give it more work, or a larger batchSize");
        }
    }

    static List<Turn> toStore(List<Turn> turns) {
        int each = Math.max(1, (turns.size() + STORED_TURNS - 1) / STORED_TURNS);
        return Groups.pieces(turns, each).stream().map(Turn::sum).toList();
    }
}
