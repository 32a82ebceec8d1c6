package hashbench.measure;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps two runs on one machine from measuring at once. The system releases the lock when its holder dies, so a
 * leftover file blocks nobody. JMH's own lock is no use to us: it covers one fork, and fails instead of waiting.
 */
public final class MachineLock implements AutoCloseable {
    private final @Nullable FileChannel channel;

    private MachineLock(@Nullable FileChannel channel) {
        this.channel = channel;
    }

    /** Waits for any other run to end, and tells the user if it has to. */
    public static MachineLock acquire(Consumer<String> tell) {
        // JMH reads this once, when its Runner class loads.
        System.setProperty("jmh.ignoreLock", "true");
        Path file = sharedFolder().resolve("hashbench.lock");
        try {
            createForEveryone(file);
            // Without CREATE, which Linux may refuse on another user's file in /tmp.
            FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
            if (channel.tryLock() == null) {
                tell.accept("Another hashbench is measuring on this machine. Waiting for it to finish...");
                channel.lock();
            }
            return new MachineLock(channel);
        } catch (IOException e) {
            tell.accept("Warning: cannot lock " + file + ". Make sure that no other hashbench is measuring.");
            return new MachineLock(null);
        }
    }

    /** The JVM's temporary folder can differ from user to user, and from run to run. */
    private static Path sharedFolder() {
        Path shared = Path.of("/tmp");
        return shared.isAbsolute() && Files.isWritable(shared) ? shared : Path.of(System.getProperty("java.io.tmpdir"));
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
