package hashbench.quality;

import hashbench.digest.Hasher;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;

/** Checksums that are no cryptographic hashes. They show that the checks can fail. */
public enum Control {
    /** Its digests are evenly spread, so it passes the naive checks. But it is linear. */
    CRC32("CRC-32"),
    ADLER32("Adler-32");

    private final String title;

    Control(String title) {
        this.title = title;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    public Hasher open() {
        return new ChecksumHasher(this == CRC32 ? new java.util.zip.CRC32() : new Adler32());
    }

    private record ChecksumHasher(Checksum checksum) implements Hasher {
        @Override
        public int digestLength() {
            return Integer.BYTES;
        }

        @Override
        public void update(byte[] in, int offset, int length) {
            checksum.update(in, offset, length);
        }

        @Override
        public void finish(byte[] out, int outOffset) {
            ByteBuffer.wrap(out).putInt(outOffset, (int) checksum.getValue());
            checksum.reset();
        }
    }
}
