package hashbench.support;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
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

    /** The commit that the jar was built from, with {@code -dirty} if files had changed since. Empty for a build without git. */
    public static Optional<String> commit() {
        return Optional.of(of("commit"))
                .filter(id -> id.matches("[0-9a-f]+"))
                .map(id -> of("dirty").equals("true") ? id + "-dirty" : id);
    }
}
