package hashbench.digest;

import hashbench.blake3.Blake3;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The catalogue of bundled providers. */
public final class Providers {
    public static final String PARALLEL_NAME = "parallel";

    private static final DigestProvider BC = new BundledLibrary("bc", BundledLibrary.BC);
    private static final DigestProvider JDK = new Jdk();
    private static final DigestProvider VECTOR = new VectorProvider("vector", false);
    private static final DigestProvider PARALLEL = new VectorProvider(PARALLEL_NAME, true);
    private static final DigestProvider SPHLIB = new BundledLibrary("sphlib", BundledLibrary.SPHLIB);
    private static final DigestProvider HASH4J = new BundledLibrary("hash4j", BundledLibrary.HASH4J);

    private Providers() {}

    public static List<DigestProvider> bundled() {
        return List.of(BC, JDK, VECTOR, PARALLEL, SPHLIB, HASH4J);
    }

    public static Optional<DigestProvider> named(String name) {
        return bundled().stream()
                .filter(provider -> provider.name().equals(name))
                .findFirst();
    }

    /** The bundled providers that offer the algorithm, the default for measuring first. */
    public static List<DigestProvider> offering(Algorithm algorithm) {
        return bundled().stream().filter(provider -> provider.offers(algorithm)).toList();
    }

    public static String namesOffering(Algorithm algorithm, String separator) {
        return offering(algorithm).stream().map(DigestProvider::name).collect(Collectors.joining(separator));
    }

    /** The provider that is usually fastest on one long message. */
    public static DigestProvider usuallyFastestOnAllCores(Algorithm algorithm) {
        return PARALLEL.offers(algorithm) ? PARALLEL : usuallyFastest(algorithm);
    }

    /** The provider that is usually fastest on long input, on one thread. */
    public static DigestProvider usuallyFastest(Algorithm algorithm) {
        return firstOffering(algorithm, Stream.of(VECTOR, JDK));
    }

    /** A hasher to check a provider's digests against: other people's code wherever we have a second implementation. */
    public static Hasher witness(Algorithm algorithm, DigestProvider suspect) {
        if (algorithm == Algorithm.BLAKE3 && suspect.equals(BC)) {
            return new Blake3Hasher(Blake3.scalar());
        }
        return otherThan(suspect, algorithm).open(algorithm);
    }

    /** The same for message authentication codes. */
    public static Hasher macWitness(Algorithm algorithm, DigestProvider suspect, byte[] key) {
        return algorithm == Algorithm.BLAKE3 && suspect.equals(BC)
                ? new Blake3Hasher(Blake3.scalar().withKey(key))
                : otherThan(suspect, algorithm).openMac(algorithm, key);
    }

    private static DigestProvider otherThan(DigestProvider suspect, Algorithm algorithm) {
        return firstOffering(algorithm, Stream.of(JDK, BC, SPHLIB).filter(provider -> !provider.equals(suspect)));
    }

    /** Or the default, if none of these offers it. */
    private static DigestProvider firstOffering(Algorithm algorithm, Stream<DigestProvider> preferred) {
        return preferred
                .filter(provider -> provider.offers(algorithm))
                .findFirst()
                .orElseGet(() -> offering(algorithm).get(0));
    }
}
