package hashbench.digest;

import hashbench.support.Keyword;
import java.util.zip.Adler32;
import java.util.zip.CRC32;

/** Checksums that are no cryptographic hashes. They show that the checks can fail. */
public enum Control implements Keyword {
    /** Its digests are evenly spread, so it passes the naive checks. But it is linear. */
    CRC32("CRC-32"),
    ADLER32("Adler-32");

    private final String title;

    Control(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public Hasher open() {
        return Hasher.of(this == CRC32 ? new java.util.zip.CRC32() : new Adler32());
    }
}
