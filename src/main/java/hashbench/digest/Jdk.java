package hashbench.digest;

import java.security.Provider;
import java.security.Security;
import java.util.List;
import java.util.zip.CRC32C;

/** The JDK's own digests and its CRC-32C, which HotSpot may replace with hash instructions of the CPU. */
final class Jdk implements DigestProvider {
    @Override
    public String name() {
        return "jdk";
    }

    @Override
    public boolean offers(Algorithm algorithm) {
        return algorithm == Algorithm.CRC32C
                || JcaHasher.service(sun(), algorithm).isPresent();
    }

    @Override
    public Hasher open(Algorithm algorithm) {
        return algorithm == Algorithm.CRC32C ? Hasher.of(new CRC32C()) : JcaHasher.open(name(), sun(), algorithm);
    }

    @Override
    public Hasher openMac(Algorithm algorithm, byte[] key) {
        return JcaMac.open(name(), Security.getProvider("SunJCE"), algorithm, key);
    }

    @Override
    public String version() {
        return "JDK " + System.getProperty("java.version");
    }

    /**
     * HotSpot hashes many blocks in one intrinsic call only after 5,000 updates have got their caller compiled. With large
     * messages that takes seconds or minutes, during which the time looks steady and is about a tenth too long.
     */
    @Override
    public List<String> longUpdateFlags() {
        return List.of(
                "-XX:CompileCommand=quiet",
                "-XX:CompileCommand=CompileThresholdScaling,sun.security.provider.DigestBase::*,0.002");
    }

    /** By name, because a security policy may put another vendor's provider first. */
    private static Provider sun() {
        return Security.getProvider("SUN");
    }
}
