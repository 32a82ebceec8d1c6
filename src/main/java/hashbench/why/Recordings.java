package hashbench.why;

import hashbench.result.Key;
import hashbench.result.Profile;
import hashbench.result.Profile.Site;
import hashbench.support.Privacy;
import hashbench.turns.fork.FlightRecording;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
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

    private static final String SAMPLED = "sampledThread";

    /** A method with less than one part in so many below it is not kept. */
    private static final int SMALLEST_PART = 100;

    /** {@code own} are all the methods of the measured code on its stack. */
    private record Place(Site site, Set<String> own) {}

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

    /**
     * The file with the secrets blanked, since a thread may be named after a URL. Empty if it has other events than ours, as when the
     * user's flags start a recording too: those hold the JVM's flags and its environment.
     */
    public static Optional<byte[]> shareable(Path file, List<String> secrets) throws IOException {
        Set<String> hidden = new LinkedHashSet<>(secrets);
        try (RecordingFile recording = new RecordingFile(file)) {
            while (recording.hasMoreEvents()) {
                RecordedEvent event = recording.readEvent();
                if (!List.of(FlightRecording.TIME_EVENT, FlightRecording.GARBAGE_EVENT)
                        .contains(event.getEventType().getName())) {
                    return Optional.empty();
                }
                Stream.ofNullable(event.hasField(SAMPLED) ? event.getThread(SAMPLED) : event.getThread())
                        .flatMap(thread -> Stream.ofNullable(thread.getJavaName()))
                        .filter(name -> !Privacy.text(name).equals(name))
                        .forEach(hidden::add);
            }
        }
        // One character for each byte. The lengths stay, and with them the file's structure.
        String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
        for (String secret : hidden) {
            String stored = new String(secret.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
            bytes = bytes.replace(stored, "*".repeat(stored.length()));
        }
        return Optional.of(bytes.getBytes(StandardCharsets.ISO_8859_1));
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

        List<String> own = methods.stream()
                .takeWhile(method -> !method.endsWith(STUB))
                .filter(method -> !PLATFORM.matcher(method).matches()
                        && !OURS.matcher(method).matches())
                .toList();
        // The name of a lambda's class ends with an address, which differs from fork to fork.
        return new Place(
                new Site(top, callers(top, own), type.replaceFirst("(?<=\\$\\$Lambda).*", ""), 0), Set.copyOf(own));
    }

    /**
     * A helper says little without who called it. So these are the nearest method outside the JDK, and the nearest in the package
     * where the measured code begins. {@code own} has the innermost method first.
     */
    private static List<String> callers(String top, List<String> own) {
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
                .filter(method -> !method.equals(top))
                .toList();
    }

    private static String packageOf(String method) {
        return method.substring(0, Math.max(0, method.lastIndexOf('.', method.lastIndexOf('.') - 1)));
    }

    private static String name(RecordedFrame frame) {
        return frame.getMethod().getType().getName() + "." + frame.getMethod().getName();
    }

    private static Profile.Sites sites(Map<Place, Long> weights) {
        long total = weights.values().stream().mapToLong(Long::longValue).sum();
        Map<Site, Long> own = new HashMap<>();
        Map<String, Long> within = new TreeMap<>();
        weights.forEach((place, weight) -> {
            own.merge(place.site(), weight, Long::sum);
            place.own().forEach(method -> within.merge(method, weight, Long::sum));
        });
        within.values().removeIf(weight -> weight <= total / SMALLEST_PART);
        return new Profile.Sites(
                total,
                own.entrySet().stream()
                        .filter(entry -> entry.getValue() > 0)
                        .sorted(Map.Entry.<Site, Long>comparingByValue().reversed())
                        .limit(MAX_SITES)
                        .map(entry -> new Site(
                                entry.getKey().method(),
                                entry.getKey().callers(),
                                entry.getKey().type(),
                                entry.getValue()))
                        .toList(),
                within);
    }
}
