package hashbench.support;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file so that a kill or a full disk leaves the old content or the new, never a part. */
public final class AtomicFile {
    private static final long FULL_BELOW_BYTES = 64 << 10;
    private static final int MAX_TRIES = 20;
    private static final long RETRY_NANOS = 50_000_000;

    private AtomicFile() {}

    public static void write(Path file, byte[] content) throws IOException {
        fill(file, out -> out.write(content));
    }

    /** A failure names {@code file}, and not the draft. */
    public static void fill(Path file, IOConsumer<OutputStream> content) throws IOException {
        // A fixed name, so that the next write clears what a kill left behind.
        Path draft = file.resolveSibling("." + file.getFileName() + ".draft");
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                content.accept(out);
                out.getFD().sync();
            }
            replace(draft, file);
        } catch (IOException e) {
            File folder = draft.resolveSibling(".").toFile();
            // Each system and language words a full disk in its own way.
            boolean full = folder.isDirectory() && folder.getUsableSpace() < FULL_BELOW_BYTES;
            throw new FileSystemException(
                    file.toString(), null, full ? "the disk is full" : BadInputException.reason(e));
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The first of these names, from number 1 on, that nothing has. */
    public static Path unused(IntFunction<Path> name) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(name)
                .filter(path -> !Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    /** Windows cannot replace a file while Excel or a virus scanner has it open. The latter is likely just after it was written. */
    private static void replace(Path draft, Path file) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException e) {
                if (tries == MAX_TRIES) {
                    throw e;
                }
                LockSupport.parkNanos(RETRY_NANOS);
            }
        }
    }

    /** Writes a file below the folder, under a name that begins with the stem and is not taken. Returns that name. */
    public static String writeNew(Path folder, String stem, String ending, byte[] content) throws IOException {
        Path file = unused(twin -> folder.resolve(Names.numbered(stem, twin) + ending));
        Files.createDirectories(file.getParent());
        write(file, content);
        return FilenameUtils.separatorsToUnix(folder.relativize(file).toString());
    }
}
