package hashbench.why.sampled;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jdk.jfr.consumer.RecordedStackTrace;

/** What a benchmark was doing at one moment: from the innermost frame out to JMH's loop. */
public record Stack(List<Frame> frames) {
    /** Through these the JDK itself is the library that is measured. */
    private static final Pattern JDK_HASH = Pattern.compile("java\\.(security|util\\.zip)\\..*");

    /** Empty for other threads, and for fixtures, which JMH does not time. */
    static Optional<Stack> of(RecordedStackTrace trace) {
        List<Frame> all = trace.getFrames().stream().map(Frame::of).toList();
        int loop = IntStream.range(0, all.size())
                .filter(i -> all.get(i).method().endsWith(Methods.STUB))
                .findFirst()
                .orElse(-1);
        if (loop < 0) {
            return Optional.of(new Stack(all)).filter(deep -> trace.isTruncated());
        }
        // The loop is named after the method that it times.
        boolean fixture = loop > 0
                && Methods.isMeasured(all.get(loop - 1).method())
                && !lastName(all.get(loop)).startsWith(lastName(all.get(loop - 1)) + "_");
        return fixture ? Optional.empty() : Optional.of(new Stack(all.subList(0, loop + 1)));
    }

    private static String lastName(Frame frame) {
        return frame.method().substring(frame.method().lastIndexOf('.') + 1);
    }

    public Frame top() {
        return frames.get(0);
    }

    /** The frames that are one piece of machine code: the innermost, and those that it was inlined into. */
    public List<Frame> merged() {
        int inlined = (int) frames.stream()
                .takeWhile(frame -> frame.form() == Frame.Form.INLINED)
                .count();
        return frames.subList(0, Math.min(frames.size(), inlined + 1));
    }

    /** The method that the JVM was really running. */
    public Frame running() {
        return frames.get(merged().size() - 1);
    }

    /** The same, but never the harness: then it is the outermost method that was inlined into that. */
    public Optional<Frame> worker() {
        return blamed().flatMap(any -> merged().stream()
                .filter(frame -> !Methods.isHarness(frame.method()) && !frame.isLambdaGlue())
                .reduce((inner, outer) -> outer));
    }

    /** Whose time this is: the innermost frame of the measured code. Empty if it is the harness's. */
    public Optional<Frame> blamed() {
        return frames.stream()
                .filter(frame -> Methods.isMeasured(frame.method()))
                .findFirst()
                .or(() -> Optional.of(top())
                        .filter(top -> frames.stream()
                                .anyMatch(frame ->
                                        JDK_HASH.matcher(frame.method()).matches())));
    }

    public boolean has(String method) {
        return frames.stream().anyMatch(frame -> frame.method().equals(method));
    }
}
