package hashbench.measure.plan;

import hashbench.digest.Payload;
import hashbench.space.Recipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Where a cell's bytes come from. */
public sealed interface Source {
    /** The value on the payload axis. */
    String kind();

    long size();

    /** The name of the user's file, if it is theirs. */
    Optional<String> fileName();

    void writeTo(Path file) throws IOException;

    record Generated(Payload payload, long size, long seed) implements Source {
        @Override
        public String kind() {
            return payload.id();
        }

        @Override
        public Optional<String> fileName() {
            return Optional.empty();
        }

        @Override
        public void writeTo(Path file) throws IOException {
            payload.write(size, seed, file);
        }
    }

    /** The nonces of a vault with 2^k records. Its size is that of a record. */
    record Nonces(int k) implements Source {
        @Override
        public String kind() {
            return "k" + k;
        }

        @Override
        public long size() {
            return Recipe.RECORD_LENGTH;
        }

        @Override
        public Optional<String> fileName() {
            return Optional.empty();
        }

        /** Forks count the nonces out themselves. The file only gives the result something to fingerprint. */
        @Override
        public void writeTo(Path file) throws IOException {
            Files.writeString(file, kind());
        }
    }

    record Input(Path path, long size) implements Source {
        @Override
        public String kind() {
            return "input";
        }

        @Override
        public Optional<String> fileName() {
            return Optional.of(String.valueOf(path.getFileName()));
        }

        /** Forks hash a copy, so that all of them get the same bytes whatever happens to the original. */
        @Override
        public void writeTo(Path file) throws IOException {
            if (Files.size(Files.copy(path, file)) != size) {
                throw new IOException(path + " changed its size. Give --input a file that stays as it is");
            }
        }
    }
}
