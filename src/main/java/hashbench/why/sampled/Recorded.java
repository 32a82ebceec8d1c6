package hashbench.why.sampled;

import hashbench.turns.fork.FlightRecording;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordingFile;

/** What a {@link FlightRecording} holds. Each list is in the order of time. */
public record Recorded(
        List<Seen> samples,
        List<Seen> garbage,
        List<Seen> waits,
        List<Pause> pauses,
        List<Compilation> compilations,
        List<Deoptimisation> deoptimisations,
        Duration period) {
    /** A thread also parks to wait for work, which is no contention. */
    private static final Pattern LOCK = Pattern.compile("java\\.util\\.concurrent\\.locks\\.\\w*Lock\\b.*");

    private static final int FEWEST_GAPS = 20;

    /**
     * A stack of the benchmark.
     *
     * @param type the class of the garbage, or of the lock
     * @param weight 1 for a sample of time, the bytes that a sample of garbage stands for, or the nanoseconds of a wait
     */
    public record Seen(Instant at, Stack stack, String type, long weight) {}

    public record Pause(Instant at, Duration length) {}

    /** {@code at} is when the code was ready. */
    public record Compilation(Instant at, String method, boolean byC2) {}

    /** {@code frame} is where the compiled code met a case that it was not made for. */
    public record Deoptimisation(Instant at, Frame frame, String reason) {}

    public static Recorded read(Path file) throws IOException {
        Recorded all = new Recorded(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                Duration.ZERO);
        IdentityHashMap<RecordedStackTrace, Optional<Stack>> stacks = new IdentityHashMap<>();
        Map<Long, List<Instant>> sampledByThread = new HashMap<>();
        try (RecordingFile recording = new RecordingFile(file)) {
            while (recording.hasMoreEvents()) {
                RecordedEvent event = recording.readEvent();
                all.add(
                        event,
                        Optional.ofNullable(event.getStackTrace())
                                .flatMap(trace -> stacks.computeIfAbsent(trace, Stack::of)));
                if (event.getEventType().getName().equals(FlightRecording.TIME_EVENT)) {
                    Optional.ofNullable(event.getThread("sampledThread"))
                            .ifPresent(thread -> sampledByThread
                                    .computeIfAbsent(thread.getId(), id -> new ArrayList<>())
                                    .add(event.getStartTime()));
                }
            }
        }
        List.of(all.samples, all.garbage, all.waits).forEach(seen -> seen.sort(Comparator.comparing(Seen::at)));
        all.pauses.sort(Comparator.comparing(Pause::at));
        all.compilations.sort(Comparator.comparing(Compilation::at));
        all.deoptimisations.sort(Comparator.comparing(Deoptimisation::at));
        return new Recorded(
                all.samples,
                all.garbage,
                all.waits,
                all.pauses,
                all.compilations,
                all.deoptimisations,
                periodOf(sampledByThread));
    }

    private void add(RecordedEvent event, Optional<Stack> stack) {
        Instant at = event.getStartTime();
        switch (event.getEventType().getName()) {
            case FlightRecording.TIME_EVENT -> stack.ifPresent(own -> samples.add(new Seen(at, own, "", 1)));
            case FlightRecording.GARBAGE_EVENT ->
                stack.ifPresent(
                        own -> garbage.add(new Seen(at, own, type(event, "objectClass"), event.getLong("weight"))));
            case FlightRecording.MONITOR_EVENT ->
                stack.ifPresent(own -> waits.add(new Seen(
                        at,
                        own,
                        type(event, "monitorClass"),
                        event.getDuration().toNanos())));
            case FlightRecording.PARK_EVENT ->
                stack.map(own -> new Seen(
                                at,
                                own,
                                type(event, "parkedClass"),
                                event.getDuration().toNanos()))
                        .filter(wait -> LOCK.matcher(wait.type()).matches())
                        .ifPresent(waits::add);
            case FlightRecording.PAUSE_EVENT -> pauses.add(new Pause(at, event.getDuration()));
            case FlightRecording.COMPILATION_EVENT -> {
                // The JDK spells it so.
                if (event.getBoolean("succeded")) {
                    compilations.add(
                            new Compilation(event.getEndTime(), method(event), event.getInt("compileLevel") == 4));
                }
            }
            case FlightRecording.DEOPTIMISATION_EVENT ->
                deoptimisations.add(new Deoptimisation(
                        at,
                        new Frame(method(event), Math.max(0, event.getInt("lineNumber")), 0, Frame.Form.COMPILED),
                        event.getString("reason")));
            default -> {}
        }
    }

    private static String type(RecordedEvent event, String field) {
        return Optional.ofNullable(event.getClass(field))
                .map(RecordedClass::getName)
                .map(Methods::typeName)
                // JMH makes a subclass of each state.
                .map(name -> name.replaceFirst("jmh_generated\\.(.*)_jmhType.*", "$1"))
                .orElse("");
    }

    private static String method(RecordedEvent event) {
        return Optional.<RecordedMethod>ofNullable(event.getValue("method"))
                .map(method -> Methods.name(method.getType().getName(), method.getName()))
                .orElse("");
    }

    /** The recorder sleeps between samples, and some systems let nobody sleep as briefly as we ask. Longer gaps are missed samples. */
    private static Duration periodOf(Map<Long, List<Instant>> sampledByThread) {
        List<Duration> gaps = sampledByThread.values().stream()
                .map(times -> times.stream().sorted().toList())
                .flatMap(times -> IntStream.range(1, times.size())
                        .mapToObj(i -> Duration.between(times.get(i - 1), times.get(i))))
                .filter(gap -> gap.compareTo(FlightRecording.PERIOD) >= 0)
                .sorted()
                .toList();
        return gaps.size() < FEWEST_GAPS ? FlightRecording.PERIOD : gaps.get(gaps.size() / 10);
    }

    /** What began in this stretch of time. */
    public Recorded between(Instant from, Instant to) {
        Predicate<Instant> within = at -> !at.isBefore(from) && !at.isAfter(to);
        return new Recorded(
                samples.stream().filter(one -> within.test(one.at())).toList(),
                garbage.stream().filter(one -> within.test(one.at())).toList(),
                waits.stream().filter(one -> within.test(one.at())).toList(),
                pauses.stream().filter(one -> within.test(one.at())).toList(),
                compilations.stream().filter(one -> within.test(one.at())).toList(),
                deoptimisations.stream().filter(one -> within.test(one.at())).toList(),
                period);
    }

    /** Every method on a sampled stack. */
    public Set<String> methods() {
        return samples.stream()
                .flatMap(sample -> sample.stack().frames().stream())
                .map(Frame::method)
                .collect(Collectors.toSet());
    }
}
