package hashbench.result;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.locks.LockSupport;

/** Writes a file so that a kill or a full disk leaves the old content or the new, never a part. */
public final class AtomicFile {
    private static final int MAX_TRIES = 20;
    private static final long RETRY_NANOS = 50_000_000;

    private AtomicFile() {}

    public static void write(Path file, byte[] content) throws IOException {
        // A fixed name, so that the next write clears what a kill left behind.
        Path draft = file.resolveSibling("." + file.getFileName() + ".draft");
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                out.write(content);
                out.getFD().sync();
            }
            replace(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Windows cannot replace a file while a virus scanner has it open, which is likely just after it was written. */
    private static void replace(Path draft, Path file) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (AccessDeniedException e) {
                if (tries == MAX_TRIES) {
                    throw e;
                }
                LockSupport.parkNanos(RETRY_NANOS);
            }
        }
    }
}
