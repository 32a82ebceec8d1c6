package hashbench.report.study;

import hashbench.quality.Check;
import hashbench.report.document.Numbers;
import hashbench.report.document.Unit;
import hashbench.report.grid.Labels;
import hashbench.result.Axis;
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

    /** How close the prediction was; empty without one. */
    String closeness() {
        return prediction()
                .flatMap(guess -> estimate()
                        .map(measured -> closeness(guess, measured.value()) + withinInterval(guess, measured)))
                .orElse("");
    }

    private static String withinInterval(double guess, Estimate measured) {
        return !Numbers.saysNothing(measured)
                        && measured.interval()
                                .filter(range -> range.low() <= guess && guess <= range.high())
                                .isPresent()
                ? " It lies within the interval, so it may well be right."
                : "";
    }

    private String closeness(double guess, double measured) {
        String side = guess > measured ? " too high." : " too low.";
        if (Math.abs(guess - measured) <= 0.01 * measured) {
            return "Your prediction was right to within 1%.";
        }
        if (guess == 0 || measured == 0) {
            return "Your prediction was " + figure(Math.abs(guess - measured)) + side;
        }
        double factor = Math.max(guess / measured, measured / guess);
        return "Your prediction was "
                + (factor >= 2
                        ? Numbers.tick(factor) + " times"
                        : Math.round(100 * Math.abs(guess / measured - 1)) + "%")
                + side;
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
        List<String> differing = Axis.varyingIn(
                Stream.concat(Stream.of(evidence.of()), evidence.over().stream())
                        .map(Sample::cell)
                        .toList(),
                Selector.AXES);
        List<String> axes = Stream.concat(
                        Axis.varyingIn(evidence.of().run().setup().cells()).stream(), differing.stream())
                .toList();
        Labels labels = new Labels(attempt.runs(), List.of(), Axis.ALL);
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
