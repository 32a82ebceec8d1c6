package hashbench.digest;

import hashbench.blake3.Blake3;
import hashbench.blake3.Simd;
import java.util.List;

/** Our own BLAKE3 on the Vector API. Where SIMD cannot run, it refuses: a scalar time under this name would mislead. */
final class VectorProvider implements DigestProvider {
    @Override
    public String name() {
        return "vector";
    }

    @Override
    public boolean offers(Algorithm algorithm) {
        return algorithm == Algorithm.BLAKE3;
    }

    @Override
    public Hasher open(Algorithm algorithm) {
        if (!offers(algorithm)) {
            throw new UnsupportedException(name(), algorithm);
        }
        Simd.obstacle().ifPresent(obstacle -> {
            throw new UnsupportedException(obstacle);
        });
        return new Blake3Hasher(Blake3.simd());
    }

    @Override
    public Hasher openForUse(Algorithm algorithm) {
        Simd.loadModule();
        return offers(algorithm) ? new Blake3Hasher(Blake3.adaptive()) : open(algorithm);
    }

    @Override
    public Hasher openRegardless(Algorithm algorithm) {
        return offers(algorithm) ? new Blake3Hasher(Blake3.simd()) : open(algorithm);
    }

    @Override
    public void warmUp(int messageLength) {
        Simd.loadModule();
        Blake3.warmUp(messageLength);
    }

    @Override
    public String version() {
        return "hashbench " + Versions.of("hashbench") + ", SIMD with " + Simd.bits() + "-bit vectors";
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
