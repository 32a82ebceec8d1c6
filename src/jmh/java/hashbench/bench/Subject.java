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
import hashbench.space.Layout;
import hashbench.space.Recipe;
import hashbench.space.Vault;
import hashbench.space.VaultTasks;
import hashbench.usercode.NaiveProvider;
import hashbench.usercode.SourceHash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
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

    /** The jar or the compiled source behind {@link #provider}, or empty for a bundled one. */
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

    /** A file to hash in place of {@link #payload} and {@link #size}, a vault to search, a folder to plot in, or empty. */
    @Param("")
    String input;

    /** A vault has 2^k records. */
    @Param("20")
    int k;

    /** The threads that share one plot. */
    @Param("1")
    int plotThreads;

    DigestProvider digestProvider;
    Algorithm chosenAlgorithm;
    private Workload chosenWorkload;
    private Path file;
    Message message;

    @Setup
    public void prepare() throws IOException {
        digestProvider = findProvider();
        chosenAlgorithm = Algorithm.withId(algorithm).orElseThrow(() -> unknown("algorithm", algorithm));
        chosenWorkload = Workload.valueOf(workload.toUpperCase(Locale.ROOT));
        file = input.isEmpty() ? generate() : Path.of(input);
        message = new Message(file);
    }

    private DigestProvider findProvider() throws IOException {
        if (library.isEmpty()) {
            return provider.equals(NaiveProvider.NAME)
                    ? new NaiveProvider()
                    : Providers.named(provider).orElseThrow(() -> unknown("provider", provider));
        }
        Optional<DigestProvider> compiled = SourceHash.onCard(provider, Path.of(library));
        return compiled.isPresent() ? compiled.get() : new Library(provider, Path.of(library));
    }

    private Path generate() throws IOException {
        if (chosenWorkload == Workload.PLOT) {
            return Path.of(System.getProperty("java.io.tmpdir"));
        }
        Path generated = Files.createTempFile("hashbench-payload", null);
        generated.toFile().deleteOnExit();
        if (chosenWorkload == Workload.LOOKUP) {
            VaultTasks.plotOnce(new Recipe(k, chosenAlgorithm, ""), this::newHasher, generated);
        } else {
            Payload.valueOf(payload.toUpperCase(Locale.ROOT)).write(size, Payload.DEFAULT_SEED, generated);
        }
        return generated;
    }

    Task newTask() throws IOException {
        return switch (chosenWorkload) {
            case PLOT ->
                VaultTasks.plot(
                        Layout.of(new Recipe(k, chosenAlgorithm, ""), plotThreads, Layout.DEFAULT_MEMORY),
                        this::newHasher,
                        file);
            case LOOKUP -> VaultTasks.lookup(Vault.open(file), newHasher());
            default -> chosenWorkload.task(newHasher(), message, batch);
        };
    }

    Hasher newHasher() {
        return chosenWorkload.open(digestProvider, chosenAlgorithm);
    }

    private static IllegalArgumentException unknown(String parameter, String value) {
        return new IllegalArgumentException("unknown " + parameter + " '" + value + "': see `hashbench list`");
    }
}
