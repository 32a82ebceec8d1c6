package hashbench.digest;

import hashbench.support.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;

/** The hash functions we know. A new one that a bundled library has is one more row, at the end. */
public enum Algorithm {
    // The position of a row picks its colour in charts, so the default algorithms come first.
    SHA256("sha256", "SHA-256", 256, BouncyCastle.DIGESTS + "SHA256Digest"),
    KECCAK256("keccak256", "Keccak-256", 256, BouncyCastle.DIGESTS + "KeccakDigest"),
    BLAKE2B_256("blake2b-256", "BLAKE2b-256", 256, BouncyCastle.DIGESTS + "Blake2bDigest"),
    BLAKE3("blake3", "BLAKE3", 256, BouncyCastle.DIGESTS + "Blake3Digest"),
    SHA512("sha512", "SHA-512", 512, BouncyCastle.DIGESTS + "SHA512Digest"),
    MD5("md5", "MD5", 128, BouncyCastle.DIGESTS + "MD5Digest"),
    SHA3_256("sha3-256", "SHA3-256", 256, BouncyCastle.DIGESTS + "SHA3Digest"),
    SHA3_512("sha3-512", "SHA3-512", 512, BouncyCastle.DIGESTS + "SHA3Digest"),
    KECCAK512("keccak512", "Keccak-512", 512, BouncyCastle.DIGESTS + "KeccakDigest"),
    BLAKE2B_512("blake2b-512", "BLAKE2b-512", 512, BouncyCastle.DIGESTS + "Blake2bDigest"),
    BLAKE2S_256("blake2s-256", "BLAKE2s-256", 256, BouncyCastle.DIGESTS + "Blake2sDigest"),
    BLAKE256("blake256", "BLAKE-256", 256, Sphlib.DIGESTS + "BLAKE256"),
    BLAKE512("blake512", "BLAKE-512", 512, Sphlib.DIGESTS + "BLAKE512"),
    SHABAL256("shabal256", "Shabal-256", 256, Sphlib.DIGESTS + "Shabal256"),
    SHABAL512("shabal512", "Shabal-512", 512, Sphlib.DIGESTS + "Shabal512"),
    SHAVITE256("shavite256", "SHAvite-3-256", 256, Sphlib.DIGESTS + "SHAvite256"),
    SHAVITE512("shavite512", "SHAvite-3-512", 512, Sphlib.DIGESTS + "SHAvite512"),
    SHA1("sha1", "SHA-1", 160, BouncyCastle.DIGESTS + "SHA1Digest"),
    SHA384("sha384", "SHA-384", 384, BouncyCastle.DIGESTS + "SHA384Digest"),
    SHA512_256("sha512-256", "SHA-512/256", 256, BouncyCastle.DIGESTS + "SHA512tDigest"),
    RIPEMD160("ripemd160", "RIPEMD-160", 160, BouncyCastle.DIGESTS + "RIPEMD160Digest"),
    CRC32C("crc32c", "CRC-32C", 32, "java.util.zip.CRC32C"),
    XXH3("xxh3", "XXH3", 64, "com.dynatrace.hash4j.hashing.XXH3_64");

    private final String id;
    private final String title;
    private final int bits;
    private final String className;

    Algorithm(String id, String title, int bits, String className) {
        this.id = id;
        this.title = title;
        this.bits = bits;
        this.className = className;
    }

    /** What {@code all} stands for: every one but the checksums. */
    public static List<Algorithm> cryptographic() {
        return Arrays.stream(values())
                .filter(algorithm -> !algorithm.checksum())
                .toList();
    }

    /** By its id or its title, as people type them. */
    public static Algorithm named(String typed) {
        return Arrays.stream(values())
                .filter(algorithm -> Names.same(algorithm.title, typed))
                .findFirst()
                .orElseGet(() -> Names.choose("algorithm", typed, List.of(values()), Algorithm::id));
    }

    public static Optional<Algorithm> withId(String id) {
        return Arrays.stream(values())
                .filter(algorithm -> algorithm.id.equals(id))
                .findFirst();
    }

    /** The name in options and files. */
    public String id() {
        return id;
    }

    /** The name in prose, and in the Java Cryptography Architecture. */
    public String title() {
        return title;
    }

    /** In bytes. */
    public int digestLength() {
        return bits / Byte.SIZE;
    }

    /** The row's position. */
    public int number() {
        return List.of(values()).indexOf(this);
    }

    /** Whether collisions are practical, so that speed is no reason to choose it. */
    public boolean broken() {
        return this == MD5 || this == SHA1;
    }

    /** Whether it is made only to notice accidents. Anyone can make two messages with the same checksum. */
    public boolean checksum() {
        return this == CRC32C || this == XXH3;
    }

    /** The class in a bundled library. It is a name, so that another version of the library can supply it. */
    String className() {
        return className;
    }
}
