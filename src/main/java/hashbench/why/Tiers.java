package hashbench.why;

import hashbench.result.why.Finding;
import hashbench.result.why.Finding.Kind;
import hashbench.support.Groups;
import hashbench.why.jit.Decisions;
import hashbench.why.sampled.Frame;
import hashbench.why.sampled.Methods;
import hashbench.why.sampled.Recorded;
import hashbench.why.sampled.Recorded.Deoptimisation;
import hashbench.why.sampled.Recorded.Seen;
import hashbench.why.sampled.Weights;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the hot methods that do not run as C2's code, or that keep losing it. */
final class Tiers {
    /** Any method may be deoptimised once or twice. */
    private static final int REPEATED = 3;

    private static final String HOLDS_BACK =
            "-Xint|-XX:TieredStopAtLevel=[0-3]|-XX:-UseCompiler|-XX:CompilationMode=quick-only";

    private final Recorded watched;
    private final Decisions decisions;
    private final List<String> flags;
    private final Map<String, Instant> firstByC1 = new HashMap<>();
    private final Map<String, Instant> firstByC2 = new HashMap<>();

    Tiers(Recorded whole, Recorded watched, Decisions decisions, List<String> flags) {
        this.watched = watched;
        this.decisions = decisions;
        this.flags = flags;
        whole.compilations().forEach(one -> (one.byC2() ? firstByC2 : firstByC1).putIfAbsent(one.method(), one.at()));
    }

    Stream<Lead> notCompiled(List<Seen> samples) {
        return Weights.by(
                        samples,
                        sample -> sample.stack().worker().map(Frame::method).filter(any -> isBelowC2(sample)))
                .stream()
                .map(heap -> {
                    String method = heap.key();
                    List<Frame> frames = heap.seen().stream()
                            .map(sample -> sample.stack().running())
                            .toList();
                    long interpreted = frames.stream()
                            .filter(frame -> frame.form() == Frame.Form.INTERPRETED)
                            .count();
                    return new Lead(
                            Kind.NOT_COMPILED,
                            Weights.by(
                                            heap.seen(),
                                            sample -> sample.stack().worker().map(Frame::wholeLine))
                                    .get(0)
                                    .key(),
                            heap.seen(),
                            2 * interpreted > frames.size() ? Finding.INTERPRETER : "C1",
                            flags.stream()
                                    .filter(flag -> flag.matches(HOLDS_BACK))
                                    .findFirst()
                                    .or(() -> decisions.whyNotCompiled(method))
                                    .orElse(""),
                            // A method that no compiler has met is not in the log. It is at least as long as the
                            // samples show.
                            Math.max(
                                    decisions.bytesOf(method),
                                    frames.stream().mapToInt(Frame::index).max().orElse(0)),
                            false);
                });
    }

    /** A method that was compiled before the recorder began is in neither map, and nothing is known of it. */
    private boolean isBelowC2(Seen sample) {
        Frame running = sample.stack().running();
        return !Methods.isHarness(running.method())
                && (running.form() == Frame.Form.INTERPRETED
                        || (firstByC1.containsKey(running.method())
                                && sample.at().isBefore(firstByC2.getOrDefault(running.method(), Instant.MAX))));
    }

    Stream<Lead> deoptimised() {
        return Groups.of(watched.deoptimisations(), one -> one.frame().method()).stream()
                .filter(all -> all.size() >= REPEATED
                        && !Methods.isHarness(all.get(0).frame().method()))
                .map(all -> {
                    Deoptimisation typical = Groups.of(all, Deoptimisation::reason).stream()
                            .max(Comparator.comparingInt(List::size))
                            .orElseThrow()
                            .get(0);
                    List<Seen> within = watched.samples().stream()
                            .filter(sample -> sample.stack().blamed().isPresent()
                                    && sample.stack().has(typical.frame().method()))
                            .toList();
                    return new Lead(Kind.DEOPTIMISED, typical.frame(), within, "", typical.reason(), all.size(), false);
                });
    }
}
