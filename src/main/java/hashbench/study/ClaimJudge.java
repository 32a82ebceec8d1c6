package hashbench.study;

import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import hashbench.stats.Statistics;
import hashbench.study.Criterion.Case;
import hashbench.study.Judgement.Evidence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Judges claims. A claim about several cases holds if each holds at 95%, which needs no correction since all must. It
 * fails if any one fails, so there the intervals are widened for their number.
 */
final class ClaimJudge {
    private final Attempt attempt;
    private final Map<Key, Sample> cells = new LinkedHashMap<>();

    ClaimJudge(Attempt attempt) {
        this.attempt = attempt;
        attempt.samples().forEach(sample -> cells.put(Attempt.planned(sample), sample));
    }

    Judgement judge(Claim claim) {
        if (claim.criterion().isEmpty()) {
            return Judgement.untested(claim, "");
        }
        Criterion criterion = claim.criterion().get();
        Optional<String> lack = criterion.need().flatMap(need -> need.lackIn(attempt.runs()));
        if (lack.isPresent()) {
            return Judgement.untested(claim, lack.get());
        }
        List<Case> cases =
                criterion.cases(List.copyOf(cells.keySet()), attempt.host().cores());
        List<Evidence> usual = evidence(criterion, cases, Statistics.CONFIDENCE);
        if (usual.isEmpty()) {
            return Judgement.untested(claim, whyNoFigure(criterion, cases));
        }
        List<Evidence> widened = evidence(criterion, cases, Statistics.confidenceForEach(usual.size()));
        List<Evidence> failing = with(ClaimVerdict.FAILS, criterion, widened);
        if (!failing.isEmpty()) {
            return decided(claim, ClaimVerdict.FAILS, failing, usual.size(), "");
        }
        List<Evidence> open = IntStream.range(0, usual.size())
                .filter(i -> criterion.bounds().judge(usual.get(i).estimate()) != ClaimVerdict.HOLDS)
                .mapToObj(i -> criterion.bounds().judge(usual.get(i).estimate()) == ClaimVerdict.FAILS
                        ? widened.get(i)
                        : usual.get(i))
                .toList();
        if (!open.isEmpty()) {
            boolean oneFork =
                    open.stream().anyMatch(one -> one.estimate().interval().isEmpty());
            return decided(
                    claim, ClaimVerdict.INCONCLUSIVE, open, usual.size(), oneFork ? "one fork gives no interval" : "");
        }
        // What was not measured might have failed.
        if (usual.size() < cases.size()) {
            return decided(
                    claim,
                    ClaimVerdict.INCONCLUSIVE,
                    usual,
                    usual.size(),
                    "it holds where there are figures, but " + whyNoFigure(criterion, cases));
        }
        return attempt.isFinished()
                ? decided(claim, ClaimVerdict.HOLDS, usual, usual.size(), "")
                : decided(
                        claim,
                        ClaimVerdict.INCONCLUSIVE,
                        usual,
                        usual.size(),
                        "it holds so far, but the study is unfinished");
    }

    private List<Evidence> evidence(Criterion criterion, List<Case> cases, double confidence) {
        List<Evidence> found = new ArrayList<>();
        for (Case one : cases) {
            Sample of = observed(one.of());
            Optional<Sample> over = one.over().map(this::observed);
            Optional<Estimate> estimate = over.isPresent()
                    ? criterion.quantity().ratio(of, over.get()).map(ratio -> ratio.estimate(confidence))
                    : criterion.quantity().of(of).map(series -> series.mean(confidence));
            estimate.ifPresent(figure -> found.add(new Evidence(of, over, figure)));
        }
        return found;
    }

    private Sample observed(Key cell) {
        return Objects.requireNonNull(cells.get(cell));
    }

    private static List<Evidence> with(ClaimVerdict verdict, Criterion criterion, List<Evidence> evidence) {
        return evidence.stream()
                .filter(one -> criterion.bounds().judge(one.estimate()) == verdict)
                .toList();
    }

    private static Judgement decided(
            Claim claim, ClaimVerdict verdict, List<Evidence> alike, int cases, String reason) {
        Bounds bounds = claim.criterion().orElseThrow().bounds();
        Optional<Evidence> deciding = alike.stream()
                .min(Comparator.comparingDouble(
                        one -> bounds.room(one.estimate().value())));
        return new Judgement(claim, verdict, deciding, cases, alike.size(), reason);
    }

    private String whyNoFigure(Criterion criterion, List<Case> cases) {
        List<Sample> wanted = cases.stream()
                .flatMap(one -> Stream.concat(Stream.of(one.of()), one.over().stream()))
                .map(this::observed)
                .toList();
        Optional<Gap> gap = wanted.stream()
                .flatMap(sample -> sample.run().gaps().stream()
                        .filter(found -> sample.cell().matches(found.cell())))
                .findFirst();
        if (gap.isPresent()) {
            return (gap.get().failed() ? "a measurement failed: " : "something cannot be measured here: ")
                    + gap.get().reason();
        }
        if (wanted.isEmpty() || !wanted.stream().allMatch(Sample::hasFigures)) {
            return !attempt.isFinished()
                    ? "the study is unfinished"
                    : attempt.thinned().isEmpty() ? "its cells were not measured" : "--quick left out its cells";
        }
        return wanted.stream()
                        .anyMatch(sample -> criterion.quantity().of(sample).isEmpty())
                ? "the metric " + criterion.quantity().id() + " is not available here"
                : criterion.quantity().id().equals(Quantity.REPORTED_TIME)
                        ? "the hand-written loop read 0 ms, since its clock moves so rarely (on Windows, every 15.6 ms). That is the trap at its worst"
                        : "a value of 0 gives no ratio";
    }
}
