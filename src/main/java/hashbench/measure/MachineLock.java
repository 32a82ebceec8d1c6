package hashbench.measure;

import hashbench.host.HostProbe;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps two runs on one machine from measuring at once. The system releases the lock when its holder dies, so a
 * leftover file blocks nobody. JMH's own lock is no use to us: it covers one fork, and fails instead of waiting.
 */
public record MachineLock(@Nullable FileChannel channel) implements AutoCloseable {
    /** It has the holder's process id. Windows lets nobody read a file that is locked, so it is a file of its own. */
    private static final String HOLDER = "hashbench.pid";

    private static final int MAX_PID_LENGTH = 18;
    private static final long RETRY_NANOS = 100_000_000;
    private static final int TRIES_BEFORE_TELLING = 10;

    /** Waits for any other run to end, and tells the user if it has to. */
    public static MachineLock acquire(Consumer<String> tell) {
        return take(tell, channel -> {
            if (channel.tryLock() == null) {
                // The holder may be about to write its id.
                LockSupport.parkNanos(RETRY_NANOS);
                tell.accept(waiting());
                channel.lock();
            }
        });
    }

    /**
     * Lets in the ranks of one job, and nobody else. Each job shares a byte of its own, and takes it only while no other
     * byte is locked. Byte 0 is the door, which keeps two jobs from looking at once.
     */
    public static MachineLock share(String job, Consumer<String> tell) {
        long own = 2 + Integer.toUnsignedLong(job.hashCode());
        return take(tell, channel -> {
            for (int tries = 0; !tryShare(channel, own); tries++) {
                // The first tries may only have met another rank of this job in the door.
                if (tries == TRIES_BEFORE_TELLING) {
                    tell.accept(waiting());
                }
                LockSupport.parkNanos(RETRY_NANOS);
            }
        });
    }

    private static boolean tryShare(FileChannel channel, long own) throws IOException {
        try (FileLock door = channel.tryLock(0, 1, false);
                FileLock below = door == null ? null : channel.tryLock(1, own - 1, false);
                FileLock above = below == null ? null : channel.tryLock(own + 1, Long.MAX_VALUE - own - 1, false)) {
            return above != null && channel.tryLock(own, 1, true) != null;
        }
    }

    private static MachineLock take(Consumer<String> tell, IOConsumer<FileChannel> locker) {

        Path file = HostProbe.sharedFolder().resolve("hashbench.lock");
        try {
            createForEveryone(file);
            // Without CREATE, which Linux may refuse on another user's file in /tmp.
            FileChannel channel = FileChannel.open(
                    file, StandardOpenOption.READ, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
            locker.accept(channel);
            sign();
            return new MachineLock(channel);
        } catch (IOException e) {
            tell.accept("Warning: cannot lock " + file + ". Make sure that no other hashbench is measuring.");
            return new MachineLock(null);
        }
    }

    private static void sign() {
        Path file = HostProbe.sharedFolder().resolve(HOLDER);
        try {
            createForEveryone(file);
            Files.writeString(
                    file,
                    Long.toString(ProcessHandle.current().pid()),
                    StandardOpenOption.WRITE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    LinkOption.NOFOLLOW_LINKS);
        } catch (IOException e) {
            // The lock holds all the same.
        }
    }

    private static String waiting() {
        return "Another hashbench is measuring on this machine"
                + holder().map(process -> ": process " + process.pid()
                                + process.info()
                                        .user()
                                        .map(user -> " of " + user)
                                        .orElse(""))
                        .orElse("")
                + ". Waiting for it to finish...";
    }

    /** Empty if it did not sign, as an earlier release does not, or if it is out of sight, as in another container. */
    private static Optional<ProcessHandle> holder() {
        Path file = HostProbe.sharedFolder().resolve(HOLDER);
        try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
            return ProcessHandle.of(
                    Long.parseLong(new String(in.readNBytes(MAX_PID_LENGTH), StandardCharsets.US_ASCII)));
        } catch (IOException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static void createForEveryone(Path file) throws IOException {
        try {
            Files.createFile(file).toFile().setWritable(true, false);
        } catch (FileAlreadyExistsException usual) {
            // An earlier run made it.
        }
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }
}
