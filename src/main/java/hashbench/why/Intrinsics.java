package hashbench.why;

import hashbench.result.why.Finding.Kind;
import hashbench.support.Groups;
import hashbench.why.jit.Decisions;
import hashbench.why.jit.Decisions.Intrinsic;
import hashbench.why.sampled.Frame;
import hashbench.why.sampled.Methods;
import hashbench.why.sampled.Recorded.Seen;
import hashbench.why.sampled.Stack;
import hashbench.why.sampled.Weights;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the intrinsics that do a benchmark's work. No sample falls inside one. JDK 17 drops such a sample, and JDK 25 moves it to the
 * next place where the thread can be stopped, which is a call on the way to the intrinsic, or some loop beside it.
 *
 * @param everSampled with those of the warm-up, in which the method still ran as Java
 */
record Intrinsics(Decisions decisions, List<Seen> samples, List<Seen> everSampled) {
    /** Whoever calls these does so for their sake. */
    private static final Pattern BULK = Pattern.compile(
            "(?i).*(implCompress|keccak|crc32|adler32|aescrypt|ghash|chacha|poly1305|base64|multiplyToLen|squareToLen|montgomery).*");

    /** These are used all over the JDK, so they count only where the measured code is compiled together with them. */
    private static final Pattern COMMON = Pattern.compile(
            "_(arraycopy|copyOf\\w*|vectorized\\w+|indexOf\\w*|equals[BCLU]|compareTo\\w+|array(Sort|Partition)|bitCount_.|d(exp|log\\d*|pow|sin|cos|tanh?|cbrt))");

    /** The likeliest first. */
    List<Lead> leads() {
        List<Intrinsic> bulk = decisions.intrinsics().stream()
                .filter(one -> BULK.matcher(one.id()).matches())
                .toList();
        Stream<Lead> common = Groups.of(
                        decisions.intrinsics().stream()
                                .filter(one -> COMMON.matcher(one.id()).matches())
                                .filter(one -> one.callers().stream()
                                        .map(Decisions::methodOf)
                                        .anyMatch(Methods::isMeasured))
                                .toList(),
                        Intrinsic::method)
                .stream()
                .flatMap(alike ->
                        lead(
                                alike,
                                alike.stream().map(one -> one.callers().get(0)).collect(Collectors.toSet()))
                                .stream())
                .sorted(Comparator.comparingInt(lead -> -lead.samples().size()));
        return Stream.concat(lead(bulk, waysTo(bulk)).stream(), common).toList();
    }

    /** The log knows the calls that C2 compiled. The samples add those further out, which may run too seldom for that. */
    private Set<String> waysTo(List<Intrinsic> bulk) {
        Set<String> methods = bulk.stream().map(Intrinsic::method).collect(Collectors.toSet());
        Set<String> logged = methods.stream()
                .flatMap(method -> decisions.sitesLeadingTo(method).stream())
                .collect(Collectors.toSet());
        Stream<String> sampled = everSampled.stream()
                .flatMap(sample -> sample.stack().frames().stream()
                        .dropWhile(frame -> !methods.contains(frame.method()) && !logged.contains(frame.site()))
                        .skip(1))
                .map(Frame::site);
        return Stream.concat(logged.stream(), sampled).collect(Collectors.toSet());
    }

    /** {@code ways} are the calls that lead to these intrinsics. */
    private Optional<Lead> lead(List<Intrinsic> alike, Set<String> ways) {
        List<Seen> near = everSampled.stream()
                .filter(sample -> sample.stack().frames().stream()
                        .anyMatch(frame -> !Methods.isHarness(frame.method())
                                && !frame.isLambdaGlue()
                                && ways.contains(frame.site())))
                .toList();
        // The method that was sampled most while it was still Java says most, as SHA2.implCompress0 does.
        return alike.stream()
                .map(Intrinsic::method)
                .distinct()
                .max(Comparator.comparingLong(method -> near.stream()
                        .filter(sample -> sample.stack().top().method().equals(method))
                        .count()))
                .flatMap(method -> callerOf(near)
                        .or(() -> callerIn(alike))
                        .map(caller -> new Lead(
                                Kind.INTRINSIC,
                                caller,
                                samples.stream()
                                        .filter(sample -> ways.contains(
                                                        sample.stack().top().site())
                                                || isBeside(sample.stack(), alike))
                                        .toList(),
                                method)));
    }

    /** In the harness, which does next to nothing; or in the JDK's part of the machine code that holds the intrinsic. */
    private static boolean isBeside(Stack stack, List<Intrinsic> alike) {
        return !Methods.isMeasured(stack.top().method())
                && alike.stream()
                        .filter(one -> BULK.matcher(one.id()).matches())
                        .map(one -> Decisions.methodOf(
                                one.callers().get(one.callers().size() - 1)))
                        .anyMatch(compiled -> stack.blamed().isEmpty()
                                || compiled.equals(stack.running().method()));
    }

    /** The line of the measured code that asks for the work. Where the JDK itself is measured, that is its outermost method. */
    private static Optional<Frame> callerOf(List<Seen> near) {
        return Weights.by(
                        near,
                        sample -> sample.stack()
                                .blamed()
                                .map(blamed -> Methods.isMeasured(blamed.method())
                                        ? blamed.wholeLine()
                                        : sample.stack().frames().stream()
                                                .filter(frame -> frame.method().startsWith("java."))
                                                .reduce(blamed, (inner, outer) -> outer)
                                                .wholeLine()))
                .stream()
                .findFirst()
                .map(Weights.Heap::key);
    }

    /** Where no sample came near, only the log knows the caller, and it has no line numbers. */
    private static Optional<Frame> callerIn(List<Intrinsic> alike) {
        List<String> callers = alike.stream()
                .flatMap(one -> one.callers().stream())
                .map(Decisions::methodOf)
                .toList();
        return callers.stream()
                .filter(Methods::isMeasured)
                .findFirst()
                .or(() -> callers.stream()
                        .filter(method -> method.startsWith("java."))
                        .findFirst())
                .map(method -> new Frame(method, 0, 0, Frame.Form.COMPILED));
    }
}
