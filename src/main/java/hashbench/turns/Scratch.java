package hashbench.turns;

import hashbench.host.HostProbe;
import hashbench.support.BadInputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** A temporary folder for what a run's forks read and write. */
public final class Scratch implements AutoCloseable {
    /** A temporary folder may be shared with other machines, whose processes we cannot see. */
    private static final String PREFIX =
            "hashbench-run-" + Integer.toHexString(HostProbe.identity().hashCode()) + "-";

    /** Held while the folder is in use. Nor can we see the processes of another container on this machine. */
    private static final String LOCK = "in-use";

    private final FileChannel inUse;

    private final Path folder;

    public Scratch() {
        Path temp = Path.of(System.getProperty("java.io.tmpdir"));
        try {
            folder = Files.createTempDirectory(
                    temp, PREFIX + ProcessHandle.current().pid() + "-");
            inUse = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new BadInputException(
                    "write to the temporary folder " + temp, e, "Name another with java \"-Djava.io.tmpdir=FOLDER\".");
        }
        canLock(inUse);
        clearLeftovers(temp);
    }

    /** False too on a file system without locks, where nothing is then cleared. */
    private static boolean canLock(FileChannel file) {
        try {
            return file.tryLock() != null;
        } catch (IOException noLocks) {
            return false;
        }
    }

    private static boolean isUnused(Path other) {
        try (FileChannel file = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
            return canLock(file);
        } catch (IOException justBeingMade) {
            return false;
        }
    }

    public Path folder() {
        return folder;
    }

    /** A killed run cannot clean up, and its files may be large. */
    private void clearLeftovers(Path temp) {
        try (DirectoryStream<Path> others = Files.newDirectoryStream(temp, PREFIX + "*")) {
            for (Path other : others) {
                String pid = other.getFileName().toString().replaceFirst("^" + PREFIX + "(\\d{1,10})-\\d+$", "$1");
                if (pid.matches("\\d+")
                        && ProcessHandle.of(Long.parseLong(pid)).isEmpty()
                        && Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
                        && Files.getOwner(other).equals(Files.getOwner(folder))
                        && isUnused(other)) {
                    FileUtils.deleteQuietly(other.toFile());
                }
            }
        } catch (IOException e) {
            // Leftovers only cost disk space.
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(inUse);
        FileUtils.deleteQuietly(folder.toFile());
    }
}
