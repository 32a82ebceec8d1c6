package hashbench.space;

import hashbench.digest.Algorithm;
import hashbench.digest.Providers;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** An open vault, for one thread. Everything that it reads is checked, so damage is never taken for "no match". */
public final class Vault implements AutoCloseable {
    private static final int HEAD_DIGITS = 16;

    private final Path path;
    private final FileChannel file;
    private final Recipe recipe;
    private final BucketReader reader;

    private Vault(Path path, FileChannel file) throws IOException {
        this.path = path;
        this.file = file;
        this.recipe = Header.read(path, file);
        this.reader = newReader();
        if (file.size() != recipe.fileLength()) {
            throw new VaultException(
                    path,
                    "it ends at byte " + file.size() + ", and a vault of k=" + recipe.k() + " has "
                            + recipe.fileLength());
        }
    }

    /**
     * Reads the header.
     *
     * @throws BadInputException if the file is no vault, or from a later release
     * @throws VaultException if it is cut short or damaged
     */
    public static Vault open(Path path) throws IOException {
        if (isFolderOrDevice(path)) {
            throw new BadInputException(path + " is a folder or a device. Give a file that `space plot` wrote.");
        }
        FileChannel file = FileChannel.open(path);
        try {
            return new Vault(path, file);
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    public Recipe recipe() {
        return recipe;
    }

    /** How many reads the look-ups have made. */
    public long reads() {
        return reader.reads();
    }

    BucketReader newReader() {
        return new BucketReader(path, file, recipe);
    }

    /**
     * Hands over, in order, every record whose hash starts with these lower-case hex digits. Digits beyond the stored 20
     * are checked by hashing the nonce again.
     */
    public void find(String prefix, Consumer<Match> found) throws IOException {
        long low = headOf(prefix, "0");
        long high = headOf(prefix, "f");
        long last = recipe.bucketOf(high);
        for (long first = recipe.bucketOf(low); first <= last; first += BucketReader.MAX_BUCKETS) {
            int count = (int) Math.min(BucketReader.MAX_BUCKETS, last - first + 1);
            reader.load(first, count);
            for (int i = 0, end = reader.end(count - 1); i < end; i++) {
                if (Long.compareUnsigned(reader.head(i) - low, high - low) <= 0) {
                    Match match = Match.of(reader.head(i), reader.tail(i));
                    if ((prefix.length() > Records.HASH_DIGITS ? rehash(match.nonce()) : match.hash())
                            .startsWith(prefix)) {
                        found.accept(match);
                    }
                }
            }
        }
    }

    /** The record whose hash, as a number, is closest to the challenge's first 10 bytes. The lower wins a tie. */
    public Match nearest(String challenge) throws IOException {
        BigInteger target =
                new BigInteger((challenge + "0".repeat(Records.HASH_DIGITS)).substring(0, Records.HASH_DIGITS), 16);
        long bucket = recipe.bucketOf(headOf(challenge, "0"));
        long first = Math.max(0, bucket - 1);
        int count = (int) (Math.min(recipe.buckets(), bucket + 2) - first);
        reader.load(first, count);
        return IntStream.range(0, reader.end(count - 1))
                .mapToObj(i -> Match.of(reader.head(i), reader.tail(i)))
                .min(Comparator.comparing(match ->
                        new BigInteger(match.hash(), 16).subtract(target).abs()))
                .orElseThrow(() -> new VaultException(path, "bucket " + bucket + " and its neighbours are empty"));
    }

    /** The nonce's whole digest in hex, as a verifier would compute it: without the file, and with another library. */
    public String rehash(long nonce) {
        Algorithm algorithm = recipe.algorithm();
        return new NonceHasher(recipe, Providers.witness(algorithm, Providers.usuallyFastest(algorithm)))
                .digestOf(nonce);
    }

    private static long headOf(String prefix, String filler) {
        return HexFormat.fromHexDigitsToLong(prefix + filler.repeat(HEAD_DIGITS), 0, HEAD_DIGITS);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    static boolean isFolderOrDevice(Path path) {
        return Files.exists(path) && !InputFile.isFile(path);
    }
}
