package hashbench.digest;

import hashbench.blake3.Blake3;
import hashbench.blake3.Simd;
import hashbench.support.Versions;
import hashbench.support.Words;
import java.util.List;

/** Our own BLAKE3 on the Vector API. Where SIMD cannot run, it refuses: a scalar time under this name would mislead. */
record VectorProvider(String name, boolean usesAllCores) implements DigestProvider {
    private Hasher adapted(Blake3 blake3) {
        return new Blake3Hasher(blake3.threads(threads()));
    }

    private int threads() {
        return usesAllCores ? Runtime.getRuntime().availableProcessors() : 1;
    }

    @Override
    public boolean offers(Algorithm algorithm) {
        return algorithm == Algorithm.BLAKE3;
    }

    @Override
    public Hasher open(Algorithm algorithm) {
        return adapted(simd(algorithm));
    }

    @Override
    public Hasher openMac(Algorithm algorithm, byte[] key) {
        return adapted(simd(algorithm).withKey(key));
    }

    private Blake3 simd(Algorithm algorithm) {
        if (!offers(algorithm)) {
            throw new UnsupportedException(name(), algorithm);
        }
        Simd.obstacle().ifPresent(obstacle -> {
            throw new UnsupportedException(obstacle);
        });
        return Blake3.simd();
    }

    @Override
    public Hasher openForUse(Algorithm algorithm) {
        Simd.loadModule();
        return offers(algorithm) ? adapted(Blake3.hasher()) : open(algorithm);
    }

    @Override
    public Hasher openRegardless(Algorithm algorithm) {
        return offers(algorithm) ? adapted(Blake3.simd()) : open(algorithm);
    }

    @Override
    public void warmUp() {
        Simd.loadModule();
        Blake3.warmUp();
    }

    @Override
    public String version() {
        return "hashbench " + Versions.of("hashbench") + ", SIMD with " + Simd.bits() + "-bit vectors"
                + (usesAllCores ? ", on up to " + Words.count(threads(), "thread") : "");
    }

    @Override
    public List<String> jvmFlags() {
        return List.of(Simd.JVM_FLAG);
    }

    @Override
    public boolean usesVectorApi() {
        return true;
    }
}
