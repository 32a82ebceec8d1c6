package hashbench.plan.witness;

import hashbench.result.Fork;
import hashbench.result.Turn;
import hashbench.result.benchmark.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/** A fork's time for an operation, stretch by stretch. A stretch is a good part of what a short fork measures, and at least one turn. */
record Stretches(List<Turn> all) {
    static final long NANOS = 200_000_000;

    /** Fixtures may leave little of a phase to be timed, so it is shared out by what was. */
    static Stretches of(List<Turn> turns, Phase phase) {
        double each = (double) Turn.sum(turns).nanos() / Math.max(1, (double) phase.totalNanos() / NANOS);
        List<Turn> all = new ArrayList<>();
        Turn open = Turn.NONE;
        for (Turn turn : turns) {
            open = open.plus(turn);
            if ((double) open.nanos() + (double) turn.nanos() / 2 >= each) {
                all.add(open);
                open = Turn.NONE;
            }
        }
        if (open.hashes() > 0) {
            all.add(all.isEmpty() ? open : all.remove(all.size() - 1).plus(open));
        }
        return new Stretches(all);
    }

    static Stretches measuredIn(Fork fork) {
        return of(fork.measured(), Objects.requireNonNull(fork.approach()).measurement());
    }

    double percentile(double percent) {
        return StatUtils.percentile(all.stream().mapToDouble(Turn::nanosPerHash).toArray(), percent);
    }

    Stretches firstThird() {
        return new Stretches(all.subList(0, Math.max(1, all.size() / 3)));
    }

    Stretches lastHalf() {
        return new Stretches(all.subList(all.size() / 2, all.size()));
    }

    Stretches and(Stretches later) {
        return new Stretches(Stream.concat(all.stream(), later.all.stream()).toList());
    }

    Stretches lastThird() {
        return new Stretches(all.subList(all.size() - Math.max(1, all.size() / 3), all.size()));
    }

    /** Its median over the other's; 1 if more than their extremes overlap, as noise makes them. */
    double clearlyOver(Stretches other) {
        return percentile(15) > other.percentile(85) || percentile(85) < other.percentile(15)
                ? percentile(50) / other.percentile(50)
                : 1;
    }

    /** The larger over the smaller. */
    static double apart(double one, double other) {
        return Math.max(one, other) / Math.min(one, other);
    }
}
