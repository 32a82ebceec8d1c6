package hashbench.why.sampled;

import hashbench.support.Privacy;
import hashbench.turns.fork.FlightRecording;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** Makes a recording fit to be kept in an output folder. */
public final class Shareable {
    private Shareable() {}

    /**
     * The file with the secrets blanked, since a thread may be named after a URL. Empty if it has other events than ours, as when the
     * user's flags start a recording too: those hold the JVM's flags and its environment.
     */
    public static Optional<byte[]> of(Path file, List<String> secrets) throws IOException {
        Set<String> threads = new LinkedHashSet<>();
        try (RecordingFile recording = new RecordingFile(file)) {
            while (recording.hasMoreEvents()) {
                RecordedEvent event = recording.readEvent();
                if (!FlightRecording.EVENTS.contains(event.getEventType().getName())) {
                    return Optional.empty();
                }
                event.getFields().stream()
                        .filter(field -> field.getTypeName().equals(Thread.class.getName()))
                        .flatMap(field -> Stream.ofNullable(event.getThread(field.getName())))
                        .flatMap(thread -> Stream.ofNullable(thread.getJavaName()))
                        .forEach(threads::add);
            }
        }
        threads.removeIf(name -> Privacy.text(name).equals(name));
        // One character for each byte. The lengths stay, and with them the file's structure.
        String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
        for (String secret : Stream.concat(threads.stream(), secrets.stream()).toList()) {
            String stored = new String(secret.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
            bytes = bytes.replace(stored, "*".repeat(stored.length()));
        }
        return Optional.of(bytes.getBytes(StandardCharsets.ISO_8859_1));
    }
}
