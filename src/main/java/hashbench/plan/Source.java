package hashbench.plan;

import hashbench.digest.Payload;
import hashbench.space.Recipe;
import hashbench.support.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a cell's bytes come from.
 *
 * @param kind the value on the payload axis
 * @param seed of a payload that is generated
 * @param file the user's own input
 * @param k for the nonces of a vault, which has 2^k records; else 0
 */
public record Source(String kind, long size, long seed, Optional<Path> file, int k) {
    public static Source generated(Payload payload, long size, long seed) {
        return new Source(payload.id(), size, seed, Optional.empty(), 0);
    }

    static Source nonces(int k) {
        return new Source("k" + k, Recipe.RECORD_LENGTH, 0, Optional.empty(), k);
    }

    static Source input(Path file, long size) {
        return new Source("input", size, 0, Optional.of(file), 0);
    }

    /** Forks hash a copy, so that all of them get the same bytes whatever happens to the original. */
    public void writeTo(Path copy) throws IOException {
        if (k > 0) {
            // Forks count the nonces out themselves. The file only gives the result something to fingerprint.
            Files.writeString(copy, kind);
        } else if (file.isEmpty()) {
            Names.choose("payload", kind, Payload.values()).write(size, seed, copy);
        } else if (Files.size(Files.copy(file.get(), copy)) != size) {
            throw new IOException(file.get() + " changed its size. Give --input a file that stays as it is");
        }
    }
}
