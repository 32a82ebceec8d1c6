package hashbench.plan.witness;

import hashbench.result.Fork;
import hashbench.result.Settings;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Lengths;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Phase;
import hashbench.result.benchmark.Reason;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What a run knows of one cell, and the approach that follows from it. What the machine's noise could explain is put to a second
 * witness before it counts.
 *
 * @param witnesses oldest first
 * @param forks those that count
 * @param failed whether it has a gap for a failure
 */
public record Evidence(Leeway leeway, Settings settings, List<Fork> witnesses, List<Fork> forks, boolean failed) {
    /** No drift changes a speed by this factor. */
    private static final double BEYOND_NOISE = 2;

    /** From this factor on, lengths that we chose ourselves give way to JMH's. */
    private static final double WORTH_LONGER = 1.25;

    private static final long SHORTEST_WARM_UP_NANOS = 500_000_000;

    /** Another JVM may need longer than the witness did. */
    private static final double WARM_UP_MARGIN = 1.25;

    /** Saving less than the rest of a whole fork is not worth the risk. */
    private static final double SHORT_SHARE = 0.6;

    /** Whole forks of up to this length cost little more than starting a JVM. */
    private static final long BRIEF_NANOS = 2_000_000_000;

    /** So many forks' median is held against the witness. One alone would differ by chance. */
    private static final int FORKS_TO_AGREE = 3;

    /** Whether two witnesses both found the lengths that we chose too short. */
    public boolean needsLonger() {
        List<Testimony> seen = testimonies(leeway.usual());
        return seen.size() >= 2 && seen.stream().limit(2).allMatch(this::asksForLonger);
    }

    private boolean asksForLonger(Testimony testimony) {
        double size = testimony
                .objection()
                .filter(found -> found.reason() != Reason.SETTLES_LATE)
                .map(Testimony.Objection::size)
                .orElse(1.0);
        return !leeway.longer().equals(leeway.usual()) && Math.max(size, testimony.changeAfterWarmUp()) > WORTH_LONGER;
    }

    private List<Testimony> testimonies(Lengths lengths) {
        return witnessesOf(lengths).stream()
                .map(fork -> new Testimony(fork, lengths))
                .toList();
    }

    public List<Fork> witnessesOf(Lengths lengths) {
        return witnesses.stream()
                .filter(fork -> Objects.requireNonNull(fork.approach()).whole().equals(lengths))
                .toList();
    }

    /** Of the next fork, if a whole one has these lengths. */
    public Approach next(Lengths lengths) {
        Approach approach = forks.isEmpty() ? byWitnesses(lengths) : byForks();
        return failed && approach.manner().isInCompany()
                ? Approach.alone(Reason.FAILED_IN_COMPANY, approach.whole())
                : approach;
    }

    private Approach byForks() {
        Approach used = Objects.requireNonNull(forks.get(0).approach());
        if (used.manner() == Manner.ALONE) {
            return used;
        }
        List<Fork> seen = witnessesOf(used.whole());
        Agreement agreement = Agreement.of(forks, seen);
        int due = settings.goal() == null ? Math.min(FORKS_TO_AGREE, settings.forks()) : FORKS_TO_AGREE;
        // The figures of later rounds are for the verdict, and must not choose which forks count.
        boolean differs = agreement == Agreement.DIFFERS && forks.size() == due;
        if ((agreement == Agreement.CONTRADICTS && forks.size() >= Math.min(2, due)) || (differs && seen.size() >= 2)) {
            return Approach.alone(Reason.DISAGREED, used.whole());
        }
        return differs ? witness(used.whole()) : used;
    }

    private Approach byWitnesses(Lengths lengths) {
        if (leeway.solitude().isPresent()) {
            return Approach.alone(leeway.solitude().get(), lengths);
        }
        List<Testimony> seen = testimonies(lengths);
        if (seen.isEmpty() || (seen.size() == 1 && lengths.equals(leeway.usual()) && asksForLonger(seen.get(0)))) {
            return witness(lengths);
        }
        Optional<Reason> solitude =
                seen.stream().flatMap(one -> one.solitude().stream()).findFirst();
        if (solitude.isPresent()) {
            return Approach.alone(solitude.get(), lengths);
        }
        Optional<Reason> whole = whyWhole(lengths);
        if (whole.isPresent()) {
            return leeway.whole(Manner.WHOLE, whole.get(), lengths);
        }
        Testimony latest = seen.get(seen.size() - 1);
        Optional<Testimony.Objection> objection = latest.objection();
        Optional<Testimony.Objection> earlier = seen.size() > 1 ? seen.get(0).objection() : Optional.empty();
        if (objection
                .filter(found -> found.size() >= BEYOND_NOISE
                        || earlier.filter(found::repeats).isPresent())
                .isPresent()) {
            return leeway.whole(Manner.WHOLE, objection.get().reason(), lengths);
        }
        if (objection.isPresent() && seen.size() == 1) {
            return witness(lengths);
        }
        return seen.stream()
                .flatMap(one -> one.settledAfter().stream())
                .min(Long::compare)
                .map(settled -> shortened(
                        lengths,
                        settled,
                        latest.fork().total().nanosPerHash(),
                        seen.stream().anyMatch(Testimony::hasStoppedGrowing)))
                .orElseGet(() -> leeway.whole(Manner.WHOLE, Reason.SETTLES_LATE, lengths));
    }

    private Optional<Reason> whyWhole(Lengths lengths) {
        if (leeway.wholeIterations().isPresent()) {
            return leeway.wholeIterations();
        }
        if (leeway.askedWarmup() && leeway.askedTime()) {
            return Optional.of(Reason.ASKED);
        }
        return lengths.totalNanos() <= BRIEF_NANOS ? Optional.of(Reason.BRIEF) : Optional.empty();
    }

    /** What its rounds will be if its witness finds nothing. */
    public Approach hoped() {
        Lengths lengths = leeway.usual();
        return leeway.solitude()
                .map(reason -> Approach.alone(reason, lengths))
                .or(() -> whyWhole(lengths).map(reason -> leeway.whole(Manner.WHOLE, reason, lengths)))
                .orElseGet(() -> shortened(lengths, 0, 0, false));
    }

    private Approach shortened(Lengths lengths, long settledNanos, double operationNanos, boolean outwaitsGrowth) {
        long warmup = Math.max(SHORTEST_WARM_UP_NANOS, (long) (WARM_UP_MARGIN * (double) settledNanos));
        // About as long as it cost to get there, and long enough for some dozens of slow calls.
        long measurement = (long) Math.min(
                (double) Settings.LONGEST_STRETCH_NANOS,
                Math.max((double) warmup, Settings.STRETCH_OPERATIONS * operationNanos));
        Approach brief = new Approach(
                Manner.SHORT,
                Reason.STEADY,
                lengths,
                cut(lengths.warmup(), warmup, leeway.askedWarmup()),
                cut(lengths.measurement(), measurement, leeway.askedTime()),
                true,
                outwaitsGrowth);
        return (double) brief.totalNanos() <= SHORT_SHARE * (double) lengths.totalNanos()
                ? brief
                : leeway.whole(Manner.WHOLE, Reason.BRIEF, lengths);
    }

    /** To whole slices. */
    private static Phase cut(Phase whole, long nanos, boolean asked) {
        return asked || whole.totalNanos() <= nanos ? whole : whole.as(1, nanos - nanos % Approach.SLICE_NANOS);
    }

    private Approach witness(Lengths lengths) {
        return leeway.whole(Manner.WITNESS, Reason.UNKNOWN, lengths);
    }
}
