package hashbench.digest;

import java.security.Provider;
import java.security.Security;

/** The JDK's own digests, which HotSpot may replace with hash instructions of the CPU. */
final class Jdk implements DigestProvider {
    @Override
    public String name() {
        return "jdk";
    }

    @Override
    public boolean offers(Algorithm algorithm) {
        return JcaHasher.service(sun(), algorithm).isPresent();
    }

    @Override
    public Hasher open(Algorithm algorithm) {
        return JcaHasher.open(name(), sun(), algorithm);
    }

    @Override
    public String version() {
        return "JDK " + System.getProperty("java.version");
    }

    /** By name, because a security policy may put another vendor's provider first. */
    private static Provider sun() {
        return Security.getProvider("SUN");
    }
}
