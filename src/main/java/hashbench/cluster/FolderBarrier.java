package hashbench.cluster;

import hashbench.support.AtomicFile;
import hashbench.support.BadInputException;
import hashbench.support.Privacy;
import hashbench.turns.Barrier;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ranks that wait for each other, through files in the folder that they share. No rank leads, and none listens on a port. */
public final class FolderBarrier implements Barrier, AutoCloseable {
    private static final Duration JOIN_LIMIT = Duration.ofSeconds(60);
    private static final Duration SILENCE_LIMIT = Duration.ofSeconds(15);
    private static final long POLL_NANOS = 1_000_000;
    private static final long JOIN_POLL_NANOS = 50_000_000;

    private final Path folder;
    private final Rank rank;
    private final Timer heartbeat = new Timer("heartbeat", true);
    private List<RankLog> logs = List.of();
    private String id = "";
    private String farewell;

    private FolderBarrier(Path folder, Rank rank) {
        this.folder = folder;
        this.rank = rank;
        this.farewell = "rank " + rank.index() + " stopped early";
    }

    /** Returns when all ranks are there. */
    public static FolderBarrier join(Path out, Rank rank) throws IOException {
        FolderBarrier barrier = new FolderBarrier(Files.createDirectories(out.resolve(".together")), rank);
        AtomicFile.write(
                barrier.logOf(rank.index()),
                (RankLog.TOKEN + UUID.randomUUID().toString() + "\n").getBytes(StandardCharsets.US_ASCII));
        barrier.meet();
        barrier.heartbeat.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        barrier.appendIfPossible("");
                    }
                },
                0,
                1000);
        return barrier;
    }

    /** Each rank says which tokens it sees, until all say the same. A log left by an earlier job cannot know ours. */
    private void meet() throws IOException {
        long start = System.nanoTime();
        while (true) {
            // NFS remembers that a file was absent for up to a minute, unless its folder is listed again.
            try (Stream<Path> listing = Files.list(folder)) {
                listing.forEach(unused -> {});
            }
            logs = new ArrayList<>();
            for (int other = 0; other < rank.count(); other++) {
                logs.add(new RankLog(logOf(other)).look());
            }
            String seen = Privacy.fingerprint(
                    logs.stream().map(log -> log.latest(RankLog.TOKEN)).toList().toString());
            if (!seen.equals(id)) {
                id = seen;
                append(RankLog.SEES + id);
            }
            List<String> absent = IntStream.range(0, rank.count())
                    .filter(other -> !logs.get(other).latest(RankLog.SEES).equals(Optional.of(id)))
                    .mapToObj(Integer::toString)
                    .toList();
            if (absent.isEmpty()) {
                return;
            }
            if (System.nanoTime() - start > JOIN_LIMIT.toNanos()) {
                throw new RankLostException("rank " + String.join(", ", absent) + " of " + rank.count()
                        + " did not come within " + JOIN_LIMIT.toSeconds()
                        + " s. Start all ranks at once, with an --out that they share.");
            }
            LockSupport.parkNanos(JOIN_POLL_NANOS);
        }
    }

    /** Random, and the same for all ranks that met. */
    public String id() {
        return id;
    }

    @Override
    public List<String> exchange(String message) {
        try {
            append(RankLog.MESSAGE + message);
            List<String> said = new ArrayList<>();
            for (int other = 0; other < rank.count(); other++) {
                said.add(awaitMessage(other));
            }
            return said;
        } catch (IOException e) {
            throw new RankLostException(
                    "rank " + rank.index() + " cannot use the shared folder: " + BadInputException.reason(e) + ".");
        }
    }

    private String awaitMessage(int other) throws IOException {
        RankLog log = logs.get(other);
        while (log.look().messages().isEmpty()) {
            Optional<String> loss = log.latest(RankLog.FAREWELL);
            if (loss.isEmpty() && log.silence().compareTo(SILENCE_LIMIT) > 0) {
                loss = Optional.of("rank " + other + " has been silent for " + SILENCE_LIMIT.toSeconds() + " s");
            }
            if (loss.isPresent()) {
                // Passed on, so that the others name the rank that died and not this one.
                farewell = loss.get();
                throw new RankLostException(farewell + ", so rank " + rank.index()
                        + " stops too. See that rank's output, and start anew with another --out.");
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        return log.messages().remove();
    }

    private Path logOf(int index) {
        return folder.resolve(index + ".log");
    }

    private synchronized void append(String line) throws IOException {
        Files.writeString(logOf(rank.index()), line + "\n", StandardOpenOption.APPEND);
    }

    private void appendIfPossible(String line) {
        try {
            append(line);
        } catch (IOException e) {
            // The others will take the silence for what it is.
        }
    }

    @Override
    public void close() {
        heartbeat.cancel();
        appendIfPossible(RankLog.FAREWELL + farewell);
    }
}
