package hashbench.space;

import hashbench.digest.Hasher;
import hashbench.digest.Task;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.PrimitiveIterator;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.apache.commons.io.function.Uncheck;

/** Plotting and look-up as workloads of a benchmark. */
public final class VaultTasks {
    /** Odd, so that its multiples visit every nonce, and large, so that they do so in no useful order. */
    private static final long NONCE_STEP = 0x9E3779B97F4A7C15L;

    private VaultTasks() {}

    /** Each operation plots a whole vault in the folder, syncs it, deletes it, and returns its checksum. */
    public static Task plot(Layout layout, Supplier<Hasher> hashers, Path folder) throws IOException {
        Path vault = folder.resolve("vault-" + UUID.randomUUID());
        Plotter.prepare(layout, vault, false);
        Plotter plotter = new Plotter(layout, hashers);
        return () -> Uncheck.get(() -> {
            long checksum = plotter.plot(vault, false, (phase, share) -> {}).checksum();
            Files.delete(vault);
            return checksumBytes(checksum);
        });
    }

    /** Plots a vault to keep, and returns what an operation of {@link #plot} must. */
    public static byte[] plotOnce(Recipe recipe, Supplier<Hasher> hashers, Path vault) throws IOException {
        Layout layout =
                Layout.of(recipe, Math.min(4, Runtime.getRuntime().availableProcessors()), Layout.DEFAULT_MEMORY);
        Plotter.prepare(layout, vault, true);
        try (Plotter plotter = new Plotter(layout, hashers)) {
            return checksumBytes(plotter.plot(vault, true, (phase, share) -> {}).checksum());
        }
    }

    private static byte[] checksumBytes(long checksum) {
        return ByteBuffer.allocate(Long.BYTES).putLong(checksum).array();
    }

    /** Each operation hashes another nonce, looks that hash up, and returns the record that it found. */
    public static Task lookup(Vault vault, Hasher hasher) {
        NonceHasher nonces = new NonceHasher(vault.recipe(), hasher);
        ByteBuffer found = ByteBuffer.allocate(Recipe.RECORD_LENGTH);
        PrimitiveIterator.OfLong operations =
                LongStream.iterate(1, count -> count + 1).iterator();
        return () -> {
            String hash = nonces.digestOf(nonceOf(vault.recipe(), operations.nextLong()))
                    .substring(0, Records.HASH_DIGITS);
            try {
                vault.find(hash, match -> describe(match, found));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return found.array();
        };
    }

    /** What the last of that many look-ups must return. */
    public static byte[] expectedLookup(Recipe recipe, Hasher witness, long operations) {
        long nonce = nonceOf(recipe, operations);
        ByteBuffer expected = ByteBuffer.allocate(Recipe.RECORD_LENGTH);
        describe(new Match(new NonceHasher(recipe, witness).digestOf(nonce), nonce), expected);
        return expected.array();
    }

    private static void describe(Match match, ByteBuffer into) {
        into.putLong(0, HexFormat.fromHexDigitsToLong(match.hash(), 0, 2 * Long.BYTES))
                .putLong(Long.BYTES, match.nonce());
    }

    private static long nonceOf(Recipe recipe, long operation) {
        return (operation * NONCE_STEP) & (recipe.records() - 1);
    }
}
