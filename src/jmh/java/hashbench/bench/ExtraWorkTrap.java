package hashbench.bench;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * WRONG ON PURPOSE: each of these times something else along with the hash.
 *
 * <p>The fix is to prepare before the timer starts, and to format after it stops.
 */
public class ExtraWorkTrap {
    /** Searches the providers and builds a new digest object, for every message. */
    @Benchmark
    public byte[] lookUp(Desk desk, Subject subject) throws GeneralSecurityException {
        desk.count();
        MessageDigest digest = MessageDigest.getInstance(subject.chosenAlgorithm.title());
        digest.update(desk.message);
        digest.digest(desk.digest, 0, desk.digest.length);
        return desk.digest;
    }

    /** Parses the same format string again for every byte. */
    @Benchmark
    public String hex(Desk desk) {
        desk.count();
        StringBuilder hex = new StringBuilder();
        for (byte b : desk.hash()) {
            hex.append(String.format("%02x", b));
        }
        return hex.toString();
    }
}
