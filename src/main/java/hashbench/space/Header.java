package hashbench.space;

import hashbench.digest.Algorithm;
import hashbench.support.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32C;

/** The first bytes of a vault. Numbers are big-endian, and a CRC-32C of all before it comes last. */
final class Header {
    private static final byte[] MAGIC = "HBVAULT\n".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 1;
    private static final int NAME_LENGTH = 32;
    private static final int CHECKSUM_OFFSET = Recipe.HEADER_LENGTH - Integer.BYTES;

    private Header() {}

    static ByteBuffer of(Recipe recipe) {
        byte[] plotId = HexFormat.of().parseHex(recipe.plotId());
        ByteBuffer header = ByteBuffer.allocate(Recipe.HEADER_LENGTH)
                .put(MAGIC)
                .putInt(VERSION)
                .putInt(recipe.k())
                .put(Arrays.copyOf(recipe.algorithm().id().getBytes(StandardCharsets.US_ASCII), NAME_LENGTH))
                .putInt(plotId.length)
                .put(plotId);
        return header.putInt(CHECKSUM_OFFSET, checksum(header)).clear();
    }

    static Recipe read(Path path, FileChannel file) throws IOException {
        int length = (int) Math.min(file.size(), Recipe.HEADER_LENGTH);
        ByteBuffer header = ByteBuffer.allocate(Recipe.HEADER_LENGTH);
        Transfers.read(file, header.limit(length), 0);
        header.clear();
        // Judged as if it began as ours do, so that damage to those bytes does not pass for another kind of file.
        ByteBuffer mended = ByteBuffer.allocate(Recipe.HEADER_LENGTH)
                .put(0, header, 0, length)
                .put(MAGIC)
                .putInt(VERSION);
        boolean restIntact = checksum(mended) == header.getInt(CHECKSUM_OFFSET);
        int known = Math.min(length, MAGIC.length);
        if (!restIntact && !header.slice(0, known).equals(ByteBuffer.wrap(MAGIC, 0, known))) {
            throw new BadInputException(path + " is not a vault. Give a file that `space plot` wrote.");
        }
        if (length < Recipe.HEADER_LENGTH) {
            throw new VaultException(path, "it ends at byte " + length + ", within its header");
        }
        int version = header.getInt(MAGIC.length);
        if (!restIntact && version > VERSION) {
            throw new BadInputException(path + " has vault format " + version + ", and this hashbench reads " + VERSION
                    + ". Use a newer hashbench.");
        }
        if (!restIntact || !header.slice(0, mended.position()).equals(mended.slice(0, mended.position()))) {
            throw new VaultException(
                    path, "its header, bytes 0 to " + (Recipe.HEADER_LENGTH - 1) + ", fails its checksum");
        }
        return recipe(path, mended);
    }

    private static Recipe recipe(Path path, ByteBuffer fields) {
        int k = fields.getInt();
        byte[] name = new byte[NAME_LENGTH];
        int idLength = fields.get(name).getInt();
        if (k < 1 || k > Recipe.MAX_K || idLength < 0 || idLength > Recipe.MAX_PLOT_ID_LENGTH) {
            throw new VaultException(path, "its header has an impossible k or plot id");
        }
        byte[] plotId = new byte[idLength];
        fields.get(plotId);
        String id = new String(name, StandardCharsets.US_ASCII).trim();
        Algorithm algorithm = Algorithm.withId(id)
                .orElseThrow(() ->
                        new BadInputException(path + " uses the unknown algorithm " + id + ". Use a newer hashbench."));
        return new Recipe(k, algorithm, HexFormat.of().formatHex(plotId));
    }

    private static int checksum(ByteBuffer header) {
        CRC32C crc = new CRC32C();
        crc.update(header.slice(0, CHECKSUM_OFFSET));
        return (int) crc.getValue();
    }
}
