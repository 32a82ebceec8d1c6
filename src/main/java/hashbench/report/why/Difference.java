package hashbench.report.why;

import hashbench.compare.Garbage;
import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.grid.CellText;
import hashbench.report.grid.WorkUnit;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.result.why.Finding;
import hashbench.result.why.Finding.Kind;
import hashbench.result.why.Insight;
import hashbench.stats.Estimate;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Says what differs between two profiles. No two JVMs compile alike, so it speaks only where the measured figure has moved, and only of
 * what would move it that way.
 *
 * @param versions whether the two are an old and a new version of one thing
 */
public record Difference(Side before, Side after, boolean versions, boolean timeMoved, boolean garbageMoved) {
    private static final int MAX_SENTENCES = 3;

    /** No noise changes a time by this factor. */
    private static final double BEYOND_NOISE = 1.5;

    /** Between a cell and its baseline, less than this is not worth explaining. */
    private static final double USUAL_THRESHOLD = 0.05;

    /** {@code name} is as in "the old version". */
    record Side(String name, Sample sample) {
        Insight insight() {
            return sample.insight().orElseThrow();
        }

        double nanos() {
            return sample.mean(Metric.TIME);
        }

        double bytes() {
            return sample.mean(Metric.ALLOCATION);
        }

        Stream<Finding> allocations() {
            return insight().findings().stream().filter(finding -> finding.kind() == Kind.ALLOCATION);
        }

        Optional<Finding> weightiest(Kind kind) {
            return insight().findings().stream()
                    .filter(finding -> finding.kind() == kind)
                    .max(Comparator.comparingDouble(Finding::share));
        }
    }

    /** {@code share} is of the slower side's time. */
    record Reason(String sentence, double share) {}

    /** {@code mayDiffer} is false if the two were judged the same. */
    public static Difference ofVersions(
            Sample old, Sample current, Estimate timeRatio, boolean mayDiffer, double threshold) {
        return new Difference(
                new Side("the old version", old),
                new Side("the new version", current),
                true,
                mayDiffer && hasMoved(timeRatio, threshold),
                new Garbage(old, current).movedBeyond(threshold));
    }

    static Difference fromBaseline(Sample baseline, String baselineName, Sample cell, String name) {
        return new Difference(
                new Side(baselineName, baseline),
                new Side(name, cell),
                false,
                hasMoved(cell.speedOver(baseline), USUAL_THRESHOLD),
                new Garbage(baseline, cell).movedBeyond(USUAL_THRESHOLD));
    }

    /** With few forks, even a gross change has no interval that shows it. */
    private static boolean hasMoved(Estimate ratio, double threshold) {
        double size = Math.abs(Math.log(ratio.value()));
        return size > Math.log1p(threshold)
                && (ratio.shownAbove(1) || ratio.shownBelow(1) || size > Math.log(BEYOND_NOISE));
    }

    /** Earlier results have profiles without findings. */
    private boolean hasInsights() {
        return before.sample().insight().isPresent() && after.sample().insight().isPresent();
    }

    private Side slower() {
        return after.nanos() > before.nanos() ? after : before;
    }

    private Side faster() {
        return after.nanos() > before.nanos() ? before : after;
    }

    /** The JIT's decisions come first, and then where the time and the garbage went. */
    public List<String> sentences() {
        if (!hasInsights()) {
            return List.of();
        }
        List<String> sentences = new ArrayList<>();
        if (timeMoved) {
            Stream.of(Kind.values())
                    .filter(kind -> !List.of(Kind.HOT_LINE, Kind.ALLOCATION, Kind.COLLECTION)
                            .contains(kind))
                    .flatMap(kind -> (kind == Kind.NOT_INLINED ? lostInlining() : Optional.<Reason>empty())
                            .or(() -> contrast(kind)).stream())
                    .sorted(Comparator.comparingDouble(reason -> -reason.share()))
                    .limit(MAX_SENTENCES - 1)
                    .forEach(reason -> sentences.add(reason.sentence()));
            MovedMethod.between(slower(), faster(), versions).ifPresent(sentences::add);
        }
        if (garbageMoved) {
            sentences.add(garbage());
        }
        contrast(Kind.COLLECTION).filter(any -> timeMoved).ifPresent(reason -> sentences.add(reason.sentence()));
        return sentences.stream().limit(MAX_SENTENCES).toList();
    }

    /** Something that one side has, and the other has less than half as much of. */
    private Optional<Reason> contrast(Kind kind) {
        Side with = kind.helps() ? faster() : slower();
        Side without = kind.helps() ? slower() : faster();
        Optional<Finding> other = without.weightiest(kind);
        return with.weightiest(kind)
                // Without its log, nothing says that the other side lacks it.
                .filter(finding ->
                        !finding.minor() && without.insight().limits().isEmpty())
                .flatMap(finding -> {
                    String lead =
                            "In " + with.name() + ", " + FindingText.clause(finding) + ". In " + without.name() + ", ";
                    if (other.isEmpty()) {
                        return Optional.of(new Reason(lead + absence(kind) + ".", finding.share()));
                    }
                    if (kind == Kind.VECTORISED && other.get().amount() < finding.amount()) {
                        return Optional.of(
                                new Reason(lead + "they work on " + other.get().amount() + " bits.", finding.share()));
                    }
                    return 2 * other.get().share() < finding.share()
                            ? Optional.of(new Reason(
                                    lead + "that share is "
                                            + ProfileText.percent(other.get().share()) + ".",
                                    finding.share()))
                            : Optional.empty();
                });
    }

    private static String absence(Kind kind) {
        return switch (kind) {
            case INTRINSIC -> "no intrinsic does such work";
            case VECTORISED -> "no hot code is vectorised";
            case COLLECTION, CONTENTION -> "that takes next to no time";
            default -> "no hot code has that trouble";
        };
    }

    private Optional<Reason> lostInlining() {
        return slower().insight().findings().stream()
                .filter(finding -> finding.kind() == Kind.NOT_INLINED)
                // Whether a lengthy method is inlined depends on which was compiled first, and changes little. Its size
                // is no chance.
                .filter(finding -> !finding.minor() || finding.reason().equals(Cause.TOO_BIG))
                .sorted(Comparator.comparingDouble(finding -> -finding.share()))
                .flatMap(finding -> faster().insight().inlined().entrySet().stream()
                        .filter(inlined -> MovedMethod.key(inlined.getKey(), versions)
                                .equals(MovedMethod.key(finding.subject(), versions)))
                        .map(inlined -> new Reason(lostInlining(finding, inlined.getValue()), finding.share())))
                .findFirst();
    }

    private String lostInlining(Finding finding, int inlinedBytes) {
        String method = ProfileText.brief(finding.subject());
        boolean crossed =
                inlinedBytes > 0 && inlinedBytes <= Cause.HOT_INLINE_BYTES && finding.amount() > Cause.HOT_INLINE_BYTES;
        String cause = Cause.ofNotInlined(finding).words();
        if (!versions) {
            return method + " is inlined in " + faster().name() + ", and not in " + slower().name() + ": there " + cause
                    + ".";
        }
        return slower().equals(after)
                ? method + " was inlined and now is not: "
                        + (crossed
                                ? "it grew past " + Cause.HOT_INLINE_BYTES + " bytes of bytecode, from " + inlinedBytes
                                        + " to " + finding.amount()
                                : cause)
                        + "."
                : method + " was not inlined and now is. In the old version " + cause + ".";
    }

    private String garbage() {
        boolean grew = after.bytes() > before.bytes();
        Side more = grew ? after : before;
        Side less = grew ? before : after;
        return "Each " + WorkUnit.of(more.sample().cell()).noun() + " makes "
                + Numbers.bytes(more.bytes())
                + " of garbage in " + more.name() + ", and " + CellText.allocation(less.sample()) + " in " + less.name()
                + "."
                + more.allocations()
                        .filter(finding -> extraGarbage(finding, more, less) > 0.1 * (more.bytes() - less.bytes()))
                        .max(Comparator.comparingDouble(finding -> extraGarbage(finding, more, less)))
                        .map(finding -> " In " + more.name() + ", " + FindingText.clause(finding) + ".")
                        .orElse("");
    }

    /** A line that makes as much on both sides is not the cause, however much that is. Lines move, so they are matched by their methods. */
    private double extraGarbage(Finding finding, Side more, Side less) {
        String method = MovedMethod.key(finding.place().method(), versions);
        ToDoubleFunction<Side> inMethod = side -> side.bytes()
                * side.allocations()
                        .filter(other -> MovedMethod.key(other.place().method(), versions)
                                .equals(method))
                        .mapToDouble(Finding::share)
                        .sum();
        return Math.min(finding.share() * more.bytes(), inMethod.applyAsDouble(more) - inMethod.applyAsDouble(less));
    }

    /** Adds a link to the flame graph of the difference. */
    public void addFlameGraph(Section section, String name) {
        if (hasInsights()) {
            section.add(FlameGraphs.ofDifference(
                    after.sample().cell().stem(),
                    Words.joined(": ", name, slower().name()) + " against " + faster().name(),
                    slower().insight(),
                    faster().insight(),
                    faster().nanos() / slower().nanos()));
        }
    }

    /** Adds a section with the two sides' machine code, one beside the other. */
    public void addListings(Page page, String name) {
        List<List<String>> listings = Stream.of(before, after)
                .flatMap(side -> side
                        .sample()
                        .insight()
                        .map(Insight::listing)
                        .map(listing -> ListingText.lines(Words.capitalised(side.name()), listing))
                        .stream())
                .toList();
        if (listings.size() == 2) {
            ListingText.addTo(
                    page.section("Machine code, old beside new: " + name, Section.Prominence.FOLDED),
                    after.sample().cell().withoutSide().stem() + "-old-and-new",
                    ListingText.sideBySide(listings.get(0), listings.get(1)));
        }
    }
}
