package hashbench.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.MessageDigestSpi;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.Arrays;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;

/** A JCA provider for {@code --library}. Its SHA-256 is honest and keeps a log; each other digest fails in its own way. */
public final class Saboteur extends Provider {
    private static final long serialVersionUID = 1;

    /** In the fork's working folder. Every SHA-256 writes its process's id there twice: before and after. */
    static final String LOG = "saboteur.log";

    public Saboteur() {
        super("Saboteur", "0.1", "Misbehaves for tests");
        put("MessageDigest.SHA-256", Logs.class.getName());
        put("MessageDigest.MD5", Lies.class.getName());
        put("MessageDigest.SHA-512", Crashes.class.getName());
        put("MessageDigest.SHA3-256", FillsTheHeap.class.getName());
        put("MessageDigest.SHA3-512", Hangs.class.getName());
        put("MessageDigest.BLAKE3", ExitsQuietly.class.getName());
    }

    static Path pack(Path folder) throws IOException {
        Path jar = folder.resolve("sabo teur.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Class<?> type : Saboteur.class.getNestMembers()) {
                String name = type.getName().replace('.', '/') + ".class";
                out.putNextEntry(new JarEntry(name));
                try (InputStream in = type.getResourceAsStream("/" + name)) {
                    in.transferTo(out);
                }
            }
        }
        return jar;
    }

    /** Gives the SHA-256 of its input, cut or padded to the length that is asked for. */
    abstract static class Base extends MessageDigestSpi {
        private final ByteArrayOutputStream input = new ByteArrayOutputStream();

        abstract void misbehave() throws IOException, InterruptedException;

        @Override
        protected void engineUpdate(byte in) {
            input.write(in);
        }

        @Override
        protected void engineUpdate(byte[] in, int offset, int length) {
            input.write(in, offset, length);
        }

        @Override
        protected int engineDigest(byte[] out, int offset, int length) {
            System.arraycopy(Arrays.copyOf(engineDigest(), length), 0, out, offset, length);
            return length;
        }

        @Override
        protected byte[] engineDigest() {
            try {
                misbehave();
                return MessageDigest.getInstance("SHA-256").digest(input.toByteArray());
            } catch (IOException | InterruptedException | NoSuchAlgorithmException e) {
                throw new IllegalStateException(e);
            } finally {
                engineReset();
            }
        }

        @Override
        protected void engineReset() {
            input.reset();
        }
    }

    public static final class Logs extends Base {
        @Override
        void misbehave() throws IOException, InterruptedException {
            log();
            Thread.sleep(10);
            log();
        }

        private static void log() throws IOException {
            Files.writeString(
                    Path.of(LOG),
                    ProcessHandle.current().pid() + "\n",
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        }
    }

    public static final class Lies extends Base {
        @Override
        void misbehave() {}
    }

    public static final class Crashes extends Base {
        @Override
        void misbehave() {
            Runtime.getRuntime().halt(9);
        }
    }

    public static final class ExitsQuietly extends Base {
        @Override
        void misbehave() {
            Runtime.getRuntime().halt(0);
        }
    }

    public static final class FillsTheHeap extends Base {
        @Override
        void misbehave() {
            engineUpdate(new byte[1 << 30], 0, 1);
        }
    }

    public static final class Hangs extends Base {
        @Override
        void misbehave() throws InterruptedException {
            Thread.sleep(Long.MAX_VALUE);
        }
    }
}
