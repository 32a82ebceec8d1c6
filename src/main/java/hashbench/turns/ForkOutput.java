package hashbench.turns;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Keeps the start of what a forked JVM prints, to explain a crash or because the user asked for it. The rest is read too, or the fork would block. */
final class ForkOutput {
    private static final int MAX_LENGTH = 2_000_000;
    private static final int COMPLAINT_LINES = 2;
    private static final int LAST_WORDS_SECONDS = 2;

    private final CompletableFuture<String> start = new CompletableFuture<>();

    private final CompletableFuture<Long> length = new CompletableFuture<>();

    ForkOutput(InputStream printed) {
        Thread reader = new Thread(
                () -> {
                    try (printed) {
                        byte[] first = printed.readNBytes(MAX_LENGTH);
                        start.complete(new String(first, StandardCharsets.UTF_8));
                        length.complete(first.length + printed.transferTo(OutputStream.nullOutputStream()));
                    } catch (IOException killed) {
                        start.complete("");
                        length.complete(0L);
                    }
                },
                "fork-output");
        reader.setDaemon(true);
        reader.start();
    }

    /** Once the fork has exited. A process that it started may still hold the pipe, so we do not wait long. */
    String text() {
        return start.completeOnTimeout("", LAST_WORDS_SECONDS, TimeUnit.SECONDS).join();
    }

    /** The same for the number of bytes in all. */
    long length() {
        return length.completeOnTimeout(0L, LAST_WORDS_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    /** Empty if it is only a JVM's usual chatter. */
    Optional<String> ifAny() {
        String cut =
                length() > MAX_LENGTH ? "\nhashbench kept only the first " + MAX_LENGTH / 1_000_000 + " MB.\n" : "";
        return complaint().map(any -> text() + cut);
    }

    /** The first lines that are not such chatter. */
    Optional<String> complaint() {
        String lines = text().lines()
                .map(line -> line.replaceFirst("^#", "").strip())
                .filter(line -> !line.isEmpty() && !line.matches("(WARNING|Picked up|NOTE).*"))
                .limit(COMPLAINT_LINES)
                .collect(Collectors.joining(" "));
        return Optional.of(lines).filter(found -> !found.isEmpty());
    }
}
