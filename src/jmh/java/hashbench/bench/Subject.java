package hashbench.bench;

import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Hasher;
import hashbench.digest.Library;
import hashbench.digest.Message;
import hashbench.digest.Payload;
import hashbench.digest.Providers;
import hashbench.digest.Task;
import hashbench.digest.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What is measured. All threads share it. */
@State(Scope.Benchmark)
public class Subject {
    @Param({"sha256", "keccak256", "blake2b-256", "blake3", "sha512"})
    String algorithm;

    @Param("bc")
    String provider;

    /** The jar behind {@link #provider}, or empty for a bundled one. */
    @Param("")
    String library;

    @Param("message")
    String workload;

    /** The messages in one operation of the batch workload. */
    @Param("1000")
    int batch;

    @Param("json")
    String payload;

    @Param("1000000")
    long size;

    /** A file to hash in place of {@link #payload} and {@link #size}, or empty. */
    @Param("")
    String input;

    DigestProvider digestProvider;
    private Message message;

    @Setup
    public void prepare() throws IOException {
        digestProvider = library.isEmpty()
                ? Providers.named(provider).orElseThrow(() -> unknown("provider", provider))
                : new Library(provider, Path.of(library));
        message = new Message(input.isEmpty() ? generate() : Path.of(input));
    }

    private Path generate() throws IOException {
        Path file = Files.createTempFile("hashbench-payload", null);
        file.toFile().deleteOnExit();
        Payload.valueOf(payload.toUpperCase(Locale.ROOT)).write(size, Payload.DEFAULT_SEED, file);
        return file;
    }

    Task newTask() throws IOException {
        Hasher hasher =
                digestProvider.open(Algorithm.withId(algorithm).orElseThrow(() -> unknown("algorithm", algorithm)));
        return Workload.valueOf(workload.toUpperCase(Locale.ROOT)).task(hasher, message, batch);
    }

    private static IllegalArgumentException unknown(String parameter, String value) {
        return new IllegalArgumentException("unknown " + parameter + " '" + value + "': see `hashbench list`");
    }
}
