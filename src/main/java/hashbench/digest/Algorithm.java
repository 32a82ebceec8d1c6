package hashbench.digest;

import hashbench.support.Keyword;
import hashbench.support.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;

/** The hash functions we know. A new one that a bundled library has is one more row, at the end. */
public enum Algorithm implements Keyword {
    // The position of a row picks its colour in charts, so the default algorithms come first.
    SHA256("SHA-256", 256, BundledLibrary.BC + "SHA256Digest"),
    KECCAK256("Keccak-256", 256, BundledLibrary.BC + "KeccakDigest"),
    BLAKE2B_256("BLAKE2b-256", 256, BundledLibrary.BC + "Blake2bDigest"),
    BLAKE3("BLAKE3", 256, BundledLibrary.BC + "Blake3Digest"),
    SHA512("SHA-512", 512, BundledLibrary.BC + "SHA512Digest"),
    MD5("MD5", 128, BundledLibrary.BC + "MD5Digest"),
    SHA3_256("SHA3-256", 256, BundledLibrary.BC + "SHA3Digest"),
    SHA3_512("SHA3-512", 512, BundledLibrary.BC + "SHA3Digest"),
    KECCAK512("Keccak-512", 512, BundledLibrary.BC + "KeccakDigest"),
    BLAKE2B_512("BLAKE2b-512", 512, BundledLibrary.BC + "Blake2bDigest"),
    BLAKE2S_256("BLAKE2s-256", 256, BundledLibrary.BC + "Blake2sDigest"),
    BLAKE256("BLAKE-256", 256, BundledLibrary.SPHLIB + "BLAKE256"),
    BLAKE512("BLAKE-512", 512, BundledLibrary.SPHLIB + "BLAKE512"),
    SHABAL256("Shabal-256", 256, BundledLibrary.SPHLIB + "Shabal256"),
    SHABAL512("Shabal-512", 512, BundledLibrary.SPHLIB + "Shabal512"),
    SHAVITE256("SHAvite-3-256", 256, BundledLibrary.SPHLIB + "SHAvite256"),
    SHAVITE512("SHAvite-3-512", 512, BundledLibrary.SPHLIB + "SHAvite512"),
    SHA1("SHA-1", 160, BundledLibrary.BC + "SHA1Digest"),
    SHA384("SHA-384", 384, BundledLibrary.BC + "SHA384Digest"),
    SHA512_256("SHA-512/256", 256, BundledLibrary.BC + "SHA512tDigest"),
    RIPEMD160("RIPEMD-160", 160, BundledLibrary.BC + "RIPEMD160Digest"),
    CRC32C("CRC-32C", 32, "java.util.zip.CRC32C"),
    XXH3("XXH3", 64, BundledLibrary.HASH4J + "XXH3_64"),
    SHA224("SHA-224", 224, BundledLibrary.BC + "SHA224Digest"),
    SHAKE128("SHAKE128", 256, BundledLibrary.BC + "SHAKEDigest"),
    SHAKE256("SHAKE256", 512, BundledLibrary.BC + "SHAKEDigest"),
    SM3("SM3", 256, BundledLibrary.BC + "SM3Digest"),
    ASCON_HASH256("Ascon-Hash256", 256, BundledLibrary.BC + "AsconHash256");

    private final String title;
    private final int bits;
    private final String className;

    Algorithm(String title, int bits, String className) {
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
                .orElseGet(() -> Names.choose("algorithm", typed, values()));
    }

    public static Optional<Algorithm> withId(String id) {
        return Arrays.stream(values())
                .filter(algorithm -> algorithm.id().equals(id))
                .findFirst();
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

    /** Whether it has a keyed mode, or HMAC is defined for it. The SHAKEs and Ascon have codes of other designs. */
    public boolean hasMac() {
        return !checksum() && this != SHAKE128 && this != SHAKE256 && this != ASCON_HASH256;
    }

    /** The class in a bundled library. It is a name, so that another version of the library can supply it. */
    String className() {
        return className;
    }
}
