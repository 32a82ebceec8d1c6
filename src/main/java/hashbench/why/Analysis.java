package hashbench.why;

import hashbench.result.Turn;
import hashbench.result.why.Curve;
import hashbench.result.why.Finding;
import hashbench.result.why.Finding.Kind;
import hashbench.result.why.Insight;
import hashbench.result.why.Listing;
import hashbench.result.why.Place;
import hashbench.support.Groups;
import hashbench.support.Names;
import hashbench.support.Privacy;
import hashbench.turns.code.BenchmarkCode;
import hashbench.why.jit.JitLog;
import hashbench.why.sampled.Frame;
import hashbench.why.sampled.Methods;
import hashbench.why.sampled.Recorded;
import hashbench.why.sampled.Recorded.Seen;
import hashbench.why.sampled.Weights;
import hashbench.why.sampled.Weights.Heap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns one fork's recording and its JIT's log into findings. */
final class Analysis {
    /** With less of the time or the garbage, code is not hot. Collections and waits are timed, and not sampled, so half as much is sure. */
    private static final double HOT = 0.1;

    /** A finding with less is not even kept to explain a difference. */
    private static final double NEGLIGIBLE = 0.02;

    /** With fewer samples, a share is chance. */
    private static final int FEWEST_SAMPLES = 10;

    /** With fewer in all, hot code may not get that many. */
    private static final int HOT_SAMPLES = 50;

    /** So much unseen time needs a cause. */
    private static final double MUCH_UNSEEN = 0.25;

    /** Less garbage than this, in bytes for each nanosecond, costs no time that matters. */
    private static final double MUCH_GARBAGE = 0.02;

    private static final int MAX_DECODED = 4;

    /**
     * What was seen of a fork.
     *
     * @param whole with its start and its warm-up
     * @param watched only the turns of the timeline
     */
    record Evidence(
            Recorded whole,
            Recorded watched,
            Timeline timeline,
            TimeSplit time,
            Path log,
            List<String> flags,
            String benchmark) {}

    private final Evidence evidence;
    private final Sources sources;
    private final List<Seen> samples;
    private final JitLog log;

    private final List<HotCode> hotCode;
    private final List<Lead> leads = new ArrayList<>();
    private final Optional<Lead> causeOfUnseen;
    private final TimeSplit time;

    Analysis(Evidence evidence, Sources sources) {
        this.evidence = evidence;
        this.sources = sources;
        this.samples = evidence.watched().samples();
        List<Heap<String>> hottest =
                Weights.by(
                                samples,
                                sample -> sample.stack()
                                        .blamed()
                                        .map(any -> sample.stack().running().method()))
                        .stream()
                        .limit(MAX_DECODED)
                        .toList();
        Set<String> sampled = new HashSet<>(evidence.whole().methods());
        sampled.add(evidence.benchmark());
        this.log = JitLog.read(
                evidence.log(), sampled, hottest.stream().map(Heap::key).collect(Collectors.toSet()), JitLog.MAX_BYTES);

        this.hotCode = hottest.stream()
                .flatMap(method -> log.codeOf(method.key()).stream()
                        .map(code -> HotCode.in(code, method.seen()))
                        .max(Comparator.comparingInt(code -> code.samples().size()))
                        .stream())
                .toList();
        gatherLeads();
        this.causeOfUnseen = evidence.time().unseen() < MUCH_UNSEEN
                ? Optional.empty()
                : leads.stream().filter(this::hidesTime).findFirst();
        boolean seesMost = evidence.time().seen() >= evidence.time().unseen();
        this.time = causeOfUnseen.isEmpty() && seesMost ? evidence.time().withUnseenSpread() : evidence.time();
    }

    private void gatherLeads() {
        leads.addAll(new Intrinsics(log.decisions(), samples, evidence.whole().samples()).leads());
        Set<Seen> inIntrinsics =
                leads.stream().flatMap(lead -> lead.samples().stream()).collect(Collectors.toSet());
        List<Seen> inJava = samples.stream()
                .filter(sample -> !inIntrinsics.contains(sample))
                .toList();
        Calls ofJava = new Calls(log.decisions(), inJava);
        Tiers tiers = new Tiers(evidence.whole(), evidence.watched(), log.decisions(), evidence.flags());
        Stream.of(
                        ofJava.withManyTargets(),
                        ofJava.notInlined(),
                        tiers.notCompiled(inJava),
                        tiers.deoptimised(),
                        vectorised())
                .forEach(found -> found.forEach(leads::add));

        Weights.byLine(inJava.stream()
                        .filter(sample -> tellsItsLine(sample.stack().top()))
                        .toList())
                .forEach(line -> leads.add(new Lead(Kind.HOT_LINE, line.key(), line.seen(), mainCallOf(line))));
    }

    /** The interpreter notes its place only at a call. Most instructions of the Vector API have none, and go to the next that has. */
    private static boolean tellsItsLine(Frame top) {
        return top.form() != Frame.Form.INTERPRETED
                && !top.method().matches("jdk\\.(incubator|internal\\.vm)\\.vector\\..*");
    }

    /** Methods of one width are one finding, at the hottest of them. */
    private Stream<Lead> vectorised() {
        return Groups.of(hotCode.stream().filter(code -> code.vectorBits() > 0).toList(), HotCode::vectorBits).stream()
                .flatMap(alike -> alike
                        .get(0)
                        .line()
                        .map(line -> new Lead(
                                Kind.VECTORISED,
                                line,
                                alike.stream()
                                        .flatMap(code -> code.samples().stream())
                                        .toList(),
                                "",
                                "",
                                alike.get(0).vectorBits(),
                                false))
                        .stream());
    }

    /** The JDK's method in which a line spends most of its time, if there is one. */
    private static String mainCallOf(Heap<Frame> line) {
        return Weights.by(
                        line.seen(),
                        sample -> sample.stack().frames().stream()
                                .takeWhile(frame -> !frame.wholeLine().equals(line.key()))
                                .map(Frame::method)
                                .reduce((inner, outer) -> outer)
                                .filter(Methods::isJdk))
                .stream()
                .filter(call -> 2 * call.weight() > line.weight())
                .map(Heap::key)
                .findFirst()
                .orElse("");
    }

    /** JDK 17 takes no samples in an intrinsic, nor in the code that picks the target of a call. */
    private boolean hidesTime(Lead lead) {
        long inItsMethod = samples.stream()
                .filter(sample ->
                        sample.stack().top().method().equals(lead.frame().method()))
                .count();
        return lead.kind() == Kind.INTRINSIC
                || (lead.kind() == Kind.MEGAMORPHIC
                        && 4 * Math.max(inItsMethod, lead.samples().size()) > samples.size());
    }

    private double shareOf(List<Seen> some) {
        return time.seen() * some.size() / Math.max(1, samples.size());
    }

    static double rounded(double share) {
        return Math.round(Math.min(1, share) * 1000) / 1000.0;
    }

    Insight insight(Optional<Curve> curve) {
        List<Finding> findings = new ArrayList<>();
        for (Lead lead : leads) {
            boolean hides = causeOfUnseen.filter(lead::equals).isPresent();
            double share = shareOf(lead.samples()) + (hides ? time.unseen() : 0);
            if (share >= NEGLIGIBLE && (hides || lead.samples().size() >= FEWEST_SAMPLES)) {
                findings.add(new Finding(
                        lead.kind(),
                        sources.placeOf(lead.frame()),
                        rounded(share),
                        BenchmarkCode.asWritten(lead.subject()),
                        Privacy.text(lead.reason()),
                        lead.amount(),
                        lead.minor() || share < HOT));
            }
        }
        addGarbage(findings);
        addWaits(findings);
        Optional<Listing> listing = hotCode.stream()
                .findFirst()
                .filter(code -> shareOf(code.samples()) >= HOT
                        && findings.stream().noneMatch(one -> one.kind() == Kind.INTRINSIC && one.share() > 0.5))
                .flatMap(code -> Listings.of(code, sources));
        return new Insight(
                findings,
                new Calls(log.decisions(), samples).inlined(),
                stacks(),
                listing.orElse(null),
                curve.orElse(null),
                limits());
    }

    private List<String> limits() {
        List<String> limits = new ArrayList<>(log.limits());
        double unexplained = causeOfUnseen.isEmpty() ? time.unseen() : 0;
        if (time.samplesDue() > 0 && time.samplesDue() < HOT_SAMPLES) {
            limits.add("It ran too briefly for sampling to find all its hot code. Measure it for longer.");
        } else if (time.idle() > 0.5) {
            limits.add(
                    "For most of the time it was not running: it slept, or waited for a file, the network or another thread.");
        } else if (unexplained > 0.5) {
            limits.add(
                    "For most of the time it ran where sampling cannot see, as in native code or in another thread.");
        }
        return limits;
    }

    private void addGarbage(List<Finding> findings) {
        List<Seen> garbage = evidence.watched().garbage();
        List<Heap<Frame>> lines = Weights.byLine(garbage);
        long allBytes = Math.max(1, Weights.of(garbage));
        Turn total = Turn.sum(evidence.timeline().turns());
        for (Heap<Frame> line : lines) {
            double share = (double) line.weight() / (double) allBytes;
            boolean little =
                    share < HOT || share * (double) total.allocatedBytes() < MUCH_GARBAGE * (double) total.nanos();
            if (share >= NEGLIGIBLE) {
                findings.add(new Finding(
                        Kind.ALLOCATION,
                        sources.placeOf(line.key()),
                        rounded(share),
                        Weights.mainType(line.seen()),
                        "",
                        0,
                        little));
            }
        }
        if (time.collecting() >= NEGLIGIBLE) {
            Place place = lines.stream()
                    .findFirst()
                    .map(line -> sources.placeOf(line.key()))
                    .orElse(Place.NOWHERE);
            findings.add(new Finding(
                    Kind.COLLECTION,
                    place,
                    rounded(time.collecting()),
                    "",
                    "",
                    evidence.watched().pauses().size(),
                    time.collecting() < HOT / 2));
        }
    }

    private void addWaits(List<Finding> findings) {
        List<Seen> waits = evidence.watched().waits();
        long allNanos = Weights.of(waits);
        for (Heap<Frame> line : Weights.byLine(waits)) {
            double share = time.waiting() * (double) line.weight() / (double) allNanos;
            if (share >= NEGLIGIBLE) {
                findings.add(new Finding(
                        Kind.CONTENTION,
                        sources.placeOf(line.key()),
                        rounded(share),
                        BenchmarkCode.asWritten(Weights.mainType(line.seen())),
                        "",
                        0,
                        share < HOT / 2));
            }
        }
    }

    private Map<String, Double> stacks() {
        Stacks stacks = new Stacks();
        samples.forEach(sample -> stacks.add(sample.stack(), shareOf(List.of(sample))));
        stacks.add("garbage collection", time.collecting());
        stacks.add("waiting for a lock", time.waiting());
        stacks.add(
                causeOfUnseen
                        .map(lead -> Names.withoutPackage(lead.frame().method()) + "_[j];"
                                + (lead.kind() == Kind.INTRINSIC ? "the intrinsic " : "choosing a target for ")
                                + Names.withoutPackage(lead.subject()))
                        .orElse("not seen by sampling"),
                time.unseen());
        stacks.add("not running", time.idle());
        return stacks.widest();
    }
}
