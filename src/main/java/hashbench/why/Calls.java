package hashbench.why;

import hashbench.result.why.Finding.Kind;
import hashbench.turns.code.BenchmarkCode;
import hashbench.why.jit.Decisions;
import hashbench.why.sampled.Frame;
import hashbench.why.sampled.Methods;
import hashbench.why.sampled.Recorded.Seen;
import hashbench.why.sampled.Stack;
import hashbench.why.sampled.Weights;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the hot calls that are still calls. The samples show which they are, and the JIT's log says why. */
record Calls(Decisions decisions, List<Seen> samples) {
    /** A method with less than one part in so many of the samples is not hot. */
    private static final int SMALLEST_PART = 100;

    private record Call(Frame caller, String callee) {}

    /** Each has the samples in the method that is called, without those in what that calls in turn. */
    Stream<Lead> notInlined() {
        return Weights.by(samples, sample -> callOf(sample.stack())).stream().flatMap(heap -> {
            Call call = heap.key();
            return decisions
                    .whyNotInlined(call.caller().site(), call.callee())
                    .filter(any ->
                            decisions.withManyTargets(call.caller().site()).isEmpty())
                    .map(refusal -> new Lead(
                            Kind.NOT_INLINED,
                            call.caller(),
                            heap.seen(),
                            call.callee(),
                            refusal.reason(),
                            refusal.bytes(),
                            decisions.isLengthy(call.callee())))
                    .stream();
        });
    }

    /** Each has the samples in the call itself, and in those of its targets that are short. */
    Stream<Lead> withManyTargets() {
        return Weights.by(
                        samples,
                        sample -> sample.stack()
                                .blamed()
                                .flatMap(any -> Stream.concat(
                                                Stream.of(sample.stack().top()),
                                                callOf(sample.stack())
                                                        .filter(call -> !decisions.isLengthy(call.callee()))
                                                        .map(Call::caller)
                                                        .stream())
                                        .filter(frame -> !Methods.isHarness(frame.method())
                                                && decisions
                                                        .withManyTargets(frame.site())
                                                        .isPresent())
                                        .findFirst()
                                        .map(Calls::compiled)))
                .stream()
                .map(heap -> new Lead(
                        Kind.MEGAMORPHIC,
                        heap.key(),
                        heap.seen(),
                        decisions.withManyTargets(heap.key().site()).orElseThrow()));
    }

    /** The call of the method that was running, if both sides are compiled and neither is the harness. */
    private static Optional<Call> callOf(Stack stack) {
        String callee = stack.running().method();
        return stack.frames().stream()
                .skip(stack.merged().size())
                .findFirst()
                .filter(caller -> caller.form() != Frame.Form.INTERPRETED
                        && stack.running().form() != Frame.Form.INTERPRETED
                        && stack.blamed().isPresent())
                .filter(caller ->
                        !Methods.isHarness(caller.method()) && !caller.isLambdaGlue() && !Methods.isHarness(callee))
                .map(caller -> new Call(compiled(caller), callee));
    }

    /** A caller may itself be inlined in one place and not in another. */
    private static Frame compiled(Frame frame) {
        return new Frame(frame.method(), frame.line(), frame.index(), Frame.Form.COMPILED);
    }

    /** The hot methods that mostly ran as a part of their callers, with their sizes. */
    Map<String, Integer> inlined() {
        Map<String, Integer> lead = new TreeMap<>();
        samples.forEach(sample -> sample.stack().merged().stream()
                .filter(frame -> !Methods.isHarness(frame.method()))
                .forEach(frame ->
                        lead.merge(frame.method(), frame.form() == Frame.Form.INLINED ? 1 : -1, Integer::sum)));
        Map<String, Integer> sizes = new TreeMap<>();
        lead.forEach((method, count) -> {
            if (count > samples.size() / SMALLEST_PART) {
                sizes.put(BenchmarkCode.asWritten(method), decisions.bytesOf(method));
            }
        });
        return sizes;
    }
}
