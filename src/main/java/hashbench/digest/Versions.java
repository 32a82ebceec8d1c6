package hashbench.digest;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;

/** The versions that Maven built in. Shading drops the manifests that would otherwise tell. */
public final class Versions {
    private Versions() {}

    /** The version of {@code hashbench}, {@code bc}, {@code sphlib}, {@code hash4j} or {@code jmh}. */
    public static String of(String part) {
        try (InputStream in = Versions.class.getResourceAsStream("/hashbench/versions.properties")) {
            Properties versions = new Properties();
            versions.load(in);
            return Objects.requireNonNull(versions.getProperty(part), part);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
