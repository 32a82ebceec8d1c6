package hashbench.usercode;

import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Hasher;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;

/** The slow SHA-256 that the lab {@code optimise} measures and hands out. It is compiled with hashbench, so a lab names no file. */
public record NaiveProvider() implements DigestProvider {
    public static final String NAME = "naive";
    public static final String FILE = "NaiveSha256.java";

    /** As the student gets it: with no package, so that it compiles anywhere. */
    public static String source() throws IOException {
        return IOUtils.resourceToString("/hashbench/usercode/" + FILE, StandardCharsets.UTF_8)
                .replaceFirst("package .*;\\s*", "");
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean offers(Algorithm algorithm) {
        return algorithm == Algorithm.SHA256;
    }

    @Override
    public Hasher open(Algorithm algorithm) {
        return new FunctionHasher(NaiveSha256::hash, algorithm.digestLength());
    }

    @Override
    public String version() {
        return FILE;
    }
}
