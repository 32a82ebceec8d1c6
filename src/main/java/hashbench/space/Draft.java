package hashbench.space;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A vault while it is written, under a hidden name beside its real one. It is locked for as long as its plot lives,
 * which is how a later plot tells a leftover from work in progress.
 */
final class Draft implements AutoCloseable {
    private static final String PREFIX = ".hashbench-plot-";

    private final Path path;
    private final FileChannel file;
    private final Thread cleaner;

    Draft(Path folder) throws IOException {
        path = newName(folder);
        file = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        cleaner = new Thread(() -> path.toFile().delete());
        Runtime.getRuntime().addShutdownHook(cleaner);
        try {
            file.lock();
        } catch (IOException noLocksHere) {
            // Then no other plot can lock it either, and none will take it for a leftover.
        }
    }

    static Path newName(Path folder) {
        return folder.resolve(
                PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    }

    /** Deletes what killed plots left in the folder. */
    static void clearLeftovers(Path folder) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, PREFIX + "*")) {
            for (Path draft : drafts) {
                try (FileChannel other = FileChannel.open(draft, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
                    if (other.tryLock() != null) {
                        Files.delete(draft);
                    }
                } catch (IOException | OverlappingFileLockException notOursToClear) {
                    // It is another user's, or in use.
                }
            }
        }
    }

    FileChannel file() {
        return file;
    }

    /** Gives the draft its real name, once all of it is on the disk. */
    void publish(Path vault, boolean replace) throws IOException {
        file.force(true);
        if (replace) {
            Files.move(path, vault, StandardCopyOption.ATOMIC_MOVE);
        } else {
            Files.move(path, vault);
        }
        try (FileChannel folder = FileChannel.open(path.resolveSibling("."))) {
            folder.force(true);
        } catch (IOException windows) {
            // It cannot open a folder. At worst a power cut brings the old vault back.
        }
    }

    @Override
    public void close() throws IOException {
        try (file) {
            Files.deleteIfExists(path);
            Runtime.getRuntime().removeShutdownHook(cleaner);
        } catch (IllegalStateException alreadyStopping) {
            // The hook is running.
        }
    }
}
