package hashbench.why;

import hashbench.result.Turn;
import hashbench.result.why.Curve;
import hashbench.result.why.Curve.Event;
import hashbench.turns.code.BenchmarkCode;
import hashbench.why.sampled.Frame;
import hashbench.why.sampled.Recorded;
import hashbench.why.sampled.Weights;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts what the JVM did beside the turns of a cold fork. */
final class Curves {
    private static final int FEWEST_TURNS = 3;

    /** Of deoptimisations, and of collections. More would hide the curve. */
    private static final int MAX_REPEATS = 2;

    /** The clock is drawn on a log scale, so late turns are joined until they last this share of the time before them. */
    private static final double NARROWEST_POINT = 0.03;

    private Curves() {}

    static Optional<Curve> of(Timeline timeline, Recorded recorded, int threads) {
        return Weights.by(recorded.samples(), sample -> sample.stack().worker().map(Frame::method)).stream()
                .findFirst()
                .filter(any -> timeline.turns().size() >= FEWEST_TURNS)
                .map(busiest -> new Curve(
                        BenchmarkCode.asWritten(busiest.key()),
                        points(timeline, threads),
                        steps(busiest.key(), timeline, recorded)));
    }

    private static List<Curve.Point> points(Timeline timeline, int threads) {
        List<Curve.Point> points = new ArrayList<>();
        long before = 0;
        Turn joined = Turn.NONE;
        for (Turn turn : timeline.turns()) {
            joined = joined.plus(turn);
            if ((double) joined.nanos() >= NARROWEST_POINT * (double) before) {
                points.add(new Curve.Point(before + joined.nanos() / 2, joined.nanosPerHash() * threads));
                before += joined.nanos();
                joined = Turn.NONE;
            }
        }
        return points;
    }

    private static List<Curve.Step> steps(String method, Timeline timeline, Recorded all) {
        Recorded during = all.between(timeline.start(), timeline.end());
        List<Curve.Step> steps = new ArrayList<>();
        // The JDK's own code may have been compiled while the JVM started.
        List<Recorded.Compilation> compiled = all.between(Instant.MIN, timeline.end()).compilations().stream()
                .filter(one -> one.method().equals(method))
                .toList();
        if (compiled.stream().allMatch(one -> one.at().isAfter(timeline.start()))) {
            steps.add(new Curve.Step(0, Event.INTERPRETED));
        }
        for (Event tier : List.of(Event.C1, Event.C2)) {
            add(
                    steps,
                    tier,
                    timeline,
                    compiled.stream()
                            .filter(one -> one.byC2() == (tier == Event.C2))
                            .map(Recorded.Compilation::at)
                            .limit(1));
        }
        add(
                steps,
                Event.DEOPTIMISATION,
                timeline,
                during.deoptimisations().stream()
                        .filter(one -> one.frame().method().equals(method))
                        .map(Recorded.Deoptimisation::at));
        add(steps, Event.COLLECTION, timeline, during.pauses().stream().map(Recorded.Pause::at));
        steps.sort(Comparator.comparingLong(Curve.Step::atNanos));
        return steps;
    }

    private static void add(List<Curve.Step> steps, Event event, Timeline timeline, Stream<Instant> moments) {
        moments.limit(MAX_REPEATS).forEach(at -> steps.add(new Curve.Step(timeline.workedBy(at), event)));
    }
}
