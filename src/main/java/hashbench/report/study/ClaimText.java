package hashbench.report.study;

import hashbench.quality.Check;
import hashbench.report.document.Document;
import hashbench.report.document.Numbers;
import hashbench.report.document.Unit;
import hashbench.report.grid.Labels;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.result.Schedule;
import hashbench.stats.Estimate;
import hashbench.study.Attempt;
import hashbench.study.Bounds;
import hashbench.study.Claim;
import hashbench.study.ClaimVerdict;
import hashbench.study.Criterion;
import hashbench.study.Judgement;
import hashbench.study.Judgement.Evidence;
import hashbench.study.Quantity;
import hashbench.study.Selector;
import hashbench.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts a judgement into words. */
record ClaimText(Attempt attempt, Judgement judgement) {
    private static final double CLOSE = 1.25;

    Claim claim() {
        return judgement.claim();
    }

    boolean holds() {
        return judgement.verdict() == ClaimVerdict.HOLDS;
    }

    Optional<Double> prediction() {
        return attempt.prediction(claim());
    }

    Optional<Estimate> estimate() {
        return judgement.evidence().map(Evidence::estimate);
    }

    /** The claim's figure, if it is a ratio. */
    List<Document.Ratio> ratios() {
        return judgement.evidence().stream()
                .flatMap(evidence -> evidence.over().stream()
                        .map(over -> new Document.Ratio(
                                evidence.of(), over, criterion().quantity().id(), evidence.estimate())))
                .toList();
    }

    /** How far the prediction was off, after a word that says how much that is; empty without one. */
    String closeness() {
        return prediction()
                .flatMap(guess -> estimate().map(measured -> closeness(guess, measured)))
                .orElse("");
    }

    private String closeness(double guess, Estimate measured) {
        double value = measured.value();
        String side = guess > value ? " too high" : " too low";
        if (Math.abs(guess - value) <= 0.01 * value) {
            return "close: within 1%";
        }
        if (!Numbers.saysNothing(measured)
                && measured.interval()
                        .filter(range -> range.low() <= guess && guess <= range.high())
                        .isPresent()) {
            return "close: within the interval";
        }
        if (guess <= 0 || value <= 0) {
            return "off: " + figure(Math.abs(guess - value)) + side;
        }
        double factor = Math.max(guess / value, value / guess);
        return factor >= 2
                ? "far off: " + Numbers.tick(factor) + " times" + side
                : (factor < CLOSE ? "close: " : "off: ") + Math.round(100 * Math.abs(guess / value - 1)) + "%" + side;
    }

    String verdict() {
        return judgement.verdict().id();
    }

    /** The claim, and where the paper makes it. */
    String statement() {
        return claim().says()
                + claim().source().map(source -> " (" + source + ")").orElse("");
    }

    private Criterion criterion() {
        return claim().criterion().orElseThrow();
    }

    private Unit unit(double typical) {
        return criterion().over().isPresent()
                ? new Unit("x", 1)
                : Unit.fitting(criterion().quantity().unit(), typical);
    }

    /** The unit in which the claim's figure is asked for and stored. */
    String plainUnit() {
        return criterion().over().isPresent() ? "x" : criterion().quantity().unit();
    }

    /** Such as {@code 1.25x} or {@code 4.20 ms}. */
    String figure(double value) {
        return criterion().quantity().unit().equals(Check.AVALANCHE.unit())
                        || criterion().quantity().id().equals(Check.ENTROPY.id())
                ? Numbers.fine(value)
                : unit(value).format(value);
    }

    /** As in {@code 1.25x (1.20 to 1.31)}; empty if it was not tested. */
    String measured() {
        return judgement
                .evidence()
                .map(evidence -> figure(evidence.estimate().value()) + " (" + interval(evidence) + ")" + star(evidence))
                .orElse("");
    }

    private String interval(Evidence evidence) {
        Estimate estimate =
                evidence.estimate().times(unit(evidence.estimate().value()).factor());
        if (criterion().quantity().timed()) {
            // A verdict rests on the ends, so they are shown however far apart.
            boolean open = judgement.verdict() == ClaimVerdict.INCONCLUSIVE;
            return !open
                    ? Numbers.ends(estimate)
                    : evidence.over().isPresent() ? Numbers.ratioInterval(estimate) : Numbers.interval(estimate);
        }
        return estimate.interval()
                .filter(range -> range.low() < range.high())
                .map(range -> Numbers.fine(range.low()) + " to " + Numbers.fine(range.high()))
                .orElse("counted");
    }

    private static String star(Evidence evidence) {
        return Stream.concat(Stream.of(evidence.of()), evidence.over().stream())
                        .anyMatch(sample -> !sample.doubts().isEmpty())
                ? "*"
                : "";
    }

    /** As in {@code time ratio}. */
    String measure() {
        return criterion().quantity().words() + (criterion().over().isPresent() ? " ratio" : "");
    }

    /** As in {@code time ratio below 1}; empty if it is untestable. */
    String bounds() {
        return claim().criterion()
                .map(criterion -> measure() + " " + range(criterion.bounds()))
                .orElse("");
    }

    private static String range(Bounds bounds) {
        if (bounds.about().isPresent()) {
            double about = bounds.about().get();
            return Numbers.asPrinted(about) + " ±" + Numbers.tick(100 * (bounds.high() / about - 1)) + "%";
        }
        if (Double.isInfinite(bounds.low())) {
            return "below " + Numbers.asPrinted(bounds.high());
        }
        return Double.isInfinite(bounds.high())
                ? "above " + Numbers.asPrinted(bounds.low())
                : Numbers.asPrinted(bounds.low()) + " to " + Numbers.asPrinted(bounds.high());
    }

    /** All that there is to add to the verdict; empty if nothing. */
    String remarks() {
        Optional<String> own = holds()
                ? claim().because().map(this::filledIn)
                : claim().otherwise()
                        .filter(text -> claim().criterion().isEmpty()
                                || judgement.evidence().isPresent());
        return Words.joined(
                " ",
                judgement.reason().isEmpty() ? "" : Words.capitalised(judgement.reason()) + ".",
                decidingCase(),
                own.orElse(""),
                nearButNotEqual(),
                drift());
    }

    /** Or "about the same" would stand beside an interval that shows a difference. */
    private String nearButNotEqual() {
        boolean differs = holds()
                && criterion().over().isPresent()
                && criterion().bounds().about().equals(Optional.of(1.0))
                && estimate()
                        .flatMap(Estimate::interval)
                        .filter(range -> range.low() > 1 || range.high() < 1)
                        .isPresent();
        return differs
                ? "The interval does not include 1, so this run saw a small difference. It is within what the claim allows. Even equal code shows one by chance, in 1 run of 20."
                : "";
    }

    private String drift() {
        boolean apart = judgement
                .evidence()
                .flatMap(evidence -> evidence.over().map(over -> !sharedDrift(evidence.of(), over)))
                .orElse(false);
        return apart
                ? "These two were measured at different times. The machine's speed may have changed in between (drift), and the interval does not show that."
                : "";
    }

    /** Whether both were spread over the same stretch of time. If not, a ratio holds drift that its interval does not. */
    private static boolean sharedDrift(Sample one, Sample other) {
        return one.tookTurnsWith(other)
                || (one.run().id().equals(other.run().id())
                        && one.run().setup().settings().schedule() == Schedule.ROUNDS);
    }

    private String decidingCase() {
        if (judgement.cases() < 2) {
            return "";
        }
        Evidence evidence = judgement.evidence().orElseThrow();
        List<Key> cells = Stream.concat(Stream.of(evidence.of()), evidence.over().stream())
                .map(Sample::cell)
                .toList();
        List<String> differing = Axis.varyingIn(cells, Selector.axesOf(cells));
        List<String> axes = Stream.concat(
                        Axis.varyingIn(evidence.of().run().setup().cells()).stream(), differing.stream())
                .toList();
        Labels labels = new Labels(attempt.runs(), cells, Axis.ALL);
        String which = labels.of(evidence.of().cell().only(axes))
                + evidence.over()
                        .map(over -> ", over " + labels.of(over.cell().only(differing)))
                        .orElse("");
        String count = judgement.alike() + " of " + judgement.cases() + " cases";
        return switch (judgement.verdict()) {
            case FAILS -> "It fails in " + count + ". The figure is that of the worst case: " + which + ".";
            case HOLDS ->
                "It holds in " + count + ". The figure is that of the case nearest to failing: " + which + ".";
            default ->
                judgement.reason().isEmpty()
                        ? "The measurements cannot tell in " + count + ". The figure is that of " + which + "."
                        : "The figure is that of " + which + ".";
        };
    }

    private String filledIn(String text) {
        Evidence evidence = judgement.evidence().orElseThrow();
        Quantity quantity = criterion().quantity();
        DoubleFunction<String> amount =
                value -> Unit.fitting(quantity.unit(), Math.abs(value)).format(value);
        Function<Sample, Double> mean =
                cell -> quantity.of(cell).orElseThrow().mean().value();
        double of = mean.apply(evidence.of());
        double over = evidence.over().map(mean).orElse(0.0);
        return text.replace("{value}", figure(evidence.estimate().value()))
                .replace("{of}", amount.apply(of))
                .replace("{over}", amount.apply(over))
                .replace("{difference}", amount.apply(Math.abs(of - over)));
    }
}
