package hashbench.turns;

import hashbench.result.Key;
import hashbench.result.Profile;
import hashbench.result.Profile.Site;
import hashbench.turns.fork.FlightRecording;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;

/** Sums up a {@link FlightRecording} by method. */
public final class Recordings {
    /** Enough to find in one profile what leads another. */
    private static final int MAX_SITES = 40;

    /** JMH calls a benchmark from a method whose name ends so. What it does around that is not the benchmark's. */
    private static final String STUB = "_jmhStub";

    private static final Pattern PLATFORM = Pattern.compile("(java|javax|jdk|sun|com\\.sun)\\..*");

    private static final Pattern OURS = Pattern.compile("hashbench\\..*|.*HashbenchCaller\\.apply");

    private record Place(String method, List<String> callers, String type) {}

    private Recordings() {}

    /** Only what came after {@code warm} counts. {@code busyNanos} is how long the threads that can be sampled at once were timed since then. */
    public static Profile read(Path file, Key cell, Instant warm, long busyNanos, String keptAs) throws IOException {
        Map<Place, Long> samples = new HashMap<>();
        Map<Place, Long> bytes = new HashMap<>();
        try (RecordingFile recording = new RecordingFile(file)) {
            while (recording.hasMoreEvents()) {
                RecordedEvent event = recording.readEvent();
                if (event.getStartTime().isBefore(warm) || !isOfBenchmark(event.getStackTrace())) {
                    continue;
                }
                if (event.getEventType().getName().equals(FlightRecording.TIME_EVENT)) {
                    samples.merge(place(event, ""), 1L, Long::sum);
                } else if (event.getEventType().getName().equals(FlightRecording.GARBAGE_EVENT)) {
                    bytes.merge(
                            place(event, event.getClass("objectClass").getName()), event.getLong("weight"), Long::sum);
                }
            }
        }
        return new Profile(cell, keptAs, busyNanos / FlightRecording.PERIOD.toNanos(), sites(samples), sites(bytes));
    }

    private static boolean isOfBenchmark(@Nullable RecordedStackTrace stack) {
        return stack != null
                && (stack.isTruncated()
                        || stack.getFrames().stream()
                                .anyMatch(frame -> name(frame).endsWith(STUB)));
    }

    private static Place place(RecordedEvent event, String type) {
        List<String> methods = event.getStackTrace().getFrames().stream()
                .filter(frame -> !frame.getMethod().isHidden())
                .map(Recordings::name)
                .toList();
        String top = methods.stream().findFirst().orElse("");

        // The name of a lambda's class ends with an address, which differs from fork to fork.
        return new Place(top, callers(methods), type.replaceFirst("(?<=\\$\\$Lambda).*", ""));
    }

    /**
     * A helper says little without who called it. So these are the nearest method outside the JDK, and the nearest in the package
     * where the measured code begins. {@code stack} has the running method first.
     */
    private static List<String> callers(List<String> stack) {
        List<String> own = stack.stream()
                .takeWhile(method -> !method.endsWith(STUB))
                .filter(method -> !PLATFORM.matcher(method).matches()
                        && !OURS.matcher(method).matches())
                .toList();
        if (own.isEmpty()) {
            return List.of();
        }
        String entry = own.get(own.size() - 1);
        Stream<String> home = own.stream()
                .filter(method -> packageOf(method).equals(packageOf(entry)))
                .limit(1)
                // Everything comes from the entry, so that is no news.
                .filter(method -> !method.equals(entry));
        return Stream.concat(Stream.of(own.get(0)), home)
                .distinct()
                .filter(method -> !method.equals(stack.get(0)))
                .toList();
    }

    private static String packageOf(String method) {
        return method.substring(0, Math.max(0, method.lastIndexOf('.', method.lastIndexOf('.') - 1)));
    }

    private static String name(RecordedFrame frame) {
        return frame.getMethod().getType().getName() + "." + frame.getMethod().getName();
    }

    private static Profile.Sites sites(Map<Place, Long> weights) {
        return new Profile.Sites(
                weights.values().stream().mapToLong(Long::longValue).sum(),
                weights.entrySet().stream()
                        .filter(entry -> entry.getValue() > 0)
                        .sorted(Map.Entry.<Place, Long>comparingByValue().reversed())
                        .limit(MAX_SITES)
                        .map(entry -> new Site(
                                entry.getKey().method(),
                                entry.getKey().callers(),
                                entry.getKey().type(),
                                entry.getValue()))
                        .toList());
    }
}
