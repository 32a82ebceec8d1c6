package hashbench.measure;

import hashbench.blake3.Simd;
import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Providers;
import java.io.IOException;

/** For {@code .ci/arm}, whose emulated JVM is too slow for Maven. {@code digest} would not do: while cold it uses no SIMD. */
final class KernelAnswers {
    private KernelAnswers() {}

    public static void main(String[] arguments) throws IOException {
        if (!areGiven()) {
            throw new AssertionError("The SIMD kernel gives a wrong digest.");
        }
        System.out.println(System.getProperty("os.arch") + ", " + Simd.bits()
                + "-bit vectors: the SIMD kernel gives the known answers.");
    }

    static boolean areGiven() throws IOException {
        DigestProvider vector = Providers.bundled().stream()
                .filter(provider -> provider.name().equals("vector"))
                .findFirst()
                .orElseThrow();
        return KnownAnswers.areGivenBy(vector.openRegardless(Algorithm.BLAKE3), "blake3", Integer.MAX_VALUE);
    }
}
