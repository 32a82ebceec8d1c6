package hashbench.turns;

import hashbench.result.BadInputException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** A temporary folder for what a run's forks read and write. */
public final class Scratch implements AutoCloseable {
    private static final String PREFIX = "hashbench-run-";

    private final Path folder;

    public Scratch() {
        Path temp = Path.of(System.getProperty("java.io.tmpdir"));
        try {
            folder = Files.createTempDirectory(
                    temp, PREFIX + ProcessHandle.current().pid() + "-");
        } catch (IOException e) {
            throw new BadInputException("cannot write to the temporary folder " + temp + ": "
                    + BadInputException.reason(e) + ". Name another with java -Djava.io.tmpdir=FOLDER.");
        }
        clearLeftovers(temp);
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
                        && Files.getOwner(other).equals(Files.getOwner(folder))) {
                    delete(other);
                }
            }
        } catch (IOException e) {
            // Leftovers only cost disk space.
        }
    }

    private static void delete(Path folder) {
        try {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
                for (Path file : files) {
                    Files.deleteIfExists(file);
                }
            }
            Files.deleteIfExists(folder);
        } catch (IOException e) {
            // The next run tries again.
        }
    }

    @Override
    public void close() {
        delete(folder);
    }
}
