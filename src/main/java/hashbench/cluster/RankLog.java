package hashbench.cluster;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;

/**
 * Follows the file to which one rank appends its lines. The file is opened anew for each look, because that is when a
 * network file system shows what another machine wrote.
 */
final class RankLog {
    /** A line's first character says what it is. Any line, even an empty one, is a sign of life. */
    static final char TOKEN = '#';

    static final char SEES = '~';
    static final char MESSAGE = '=';
    static final char FAREWELL = '!';

    private final Path file;
    private final Queue<String> messages = new ArrayDeque<>();
    private final Map<Character, String> latest = new HashMap<>();
    private long position;
    private long lastGrowth = System.nanoTime();

    RankLog(Path file) {
        this.file = file;
    }

    /** Takes in the whole lines that have come since the last look. */
    RankLog look() throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            byte[] bytes = Channels.newInputStream(channel.position(position)).readAllBytes();
            String text = new String(bytes, StandardCharsets.ISO_8859_1);
            String whole = text.substring(0, text.lastIndexOf('\n') + 1);
            position += whole.length();
            lastGrowth = whole.isEmpty() ? lastGrowth : System.nanoTime();
            whole.lines().filter(line -> !line.isEmpty()).forEach(this::take);
        } catch (NoSuchFileException notThereYet) {
            // It counts as silence.
        }
        return this;
    }

    private void take(String line) {
        if (line.charAt(0) == MESSAGE) {
            messages.add(line.substring(1));
        } else {
            latest.put(line.charAt(0), line.substring(1));
        }
    }

    Optional<String> latest(char kind) {
        return Optional.ofNullable(latest.get(kind));
    }

    Queue<String> messages() {
        return messages;
    }

    /** By this machine's clock. */
    Duration silence() {
        return Duration.ofNanos(System.nanoTime() - lastGrowth);
    }
}
