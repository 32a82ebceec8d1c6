package hashbench.measure;

import hashbench.digest.Providers;
import hashbench.result.BadInputException;
import hashbench.space.Recipe;
import hashbench.space.VaultTasks;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/** A temporary folder with each payload written once, so that forks start fast and all hash the same bytes. */
final class Scratch implements AutoCloseable {
    private static final String PREFIX = "hashbench-run-";

    private final Path folder;
    private final Map<Source, Path> files = new HashMap<>();
    private final Map<Recipe, Plotted> vaults = new HashMap<>();

    Scratch() {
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

    Path folder() {
        return folder;
    }

    /** What the cell's forks work on: its payload, a vault to search, or a folder to plot in. */
    Path input(Cell cell) throws IOException {
        return switch (cell.workload()) {
            case PLOT -> folder;
            case LOOKUP -> vault(cell).file();
            default -> file(cell.source());
        };
    }

    /** {@code checksum} is in hex. */
    record Plotted(Path file, String checksum) {}

    /** The cell's vault, plotted here with another library than the cell's wherever there is one. */
    Plotted vault(Cell cell) throws IOException {
        Plotted vault = vaults.get(cell.recipe());
        if (vault == null) {
            Path file = folder.resolve("vault-" + vaults.size());
            vault = new Plotted(
                    file,
                    HexFormat.of()
                            .formatHex(VaultTasks.plotOnce(
                                    cell.recipe(), () -> Providers.witness(cell.algorithm(), cell.provider()), file)));
            vaults.put(cell.recipe(), vault);
        }
        return vault;
    }

    Path file(Source source) throws IOException {
        Path file = files.get(source);
        if (file == null) {
            file = folder.resolve("payload-" + files.size());
            source.writeTo(file);
            files.put(source, file);
        }
        return file;
    }

    /** A killed run cannot clean up, and its payloads may be large. */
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
