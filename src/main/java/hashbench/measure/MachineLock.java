package hashbench.measure;

import hashbench.host.HostProbe;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps two runs on one machine from measuring at once. The system releases the lock when its holder dies, so a
 * leftover file blocks nobody. JMH's own lock is no use to us: it covers one fork, and fails instead of waiting.
 */
public final class MachineLock implements AutoCloseable {
    private static final String WAITING = "Another hashbench is measuring on this machine. Waiting for it to finish...";
    private static final long RETRY_NANOS = 100_000_000;
    private static final int TRIES_BEFORE_TELLING = 10;

    private final @Nullable FileChannel channel;

    private MachineLock(@Nullable FileChannel channel) {
        this.channel = channel;
    }

    /** Waits for any other run to end, and tells the user if it has to. */
    public static MachineLock acquire(Consumer<String> tell) {
        return take(tell, channel -> {
            if (channel.tryLock() == null) {
                tell.accept(WAITING);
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
                    tell.accept(WAITING);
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

    private interface Locker {
        void lock(FileChannel channel) throws IOException;
    }

    private static MachineLock take(Consumer<String> tell, Locker locker) {

        Path file = HostProbe.sharedFolder().resolve("hashbench.lock");
        try {
            createForEveryone(file);
            // Without CREATE, which Linux may refuse on another user's file in /tmp.
            FileChannel channel = FileChannel.open(
                    file, StandardOpenOption.READ, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
            locker.lock(channel);
            return new MachineLock(channel);
        } catch (IOException e) {
            tell.accept("Warning: cannot lock " + file + ". Make sure that no other hashbench is measuring.");
            return new MachineLock(null);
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
