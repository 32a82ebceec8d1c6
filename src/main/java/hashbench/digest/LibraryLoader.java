package hashbench.digest;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.IOSupplier;

/**
 * Loads a user's jar so that it sees the JDK and none of our libraries. On the class path, an old Bouncy Castle would
 * silently borrow whatever it lacks from the bundled one.
 */
final class LibraryLoader extends URLClassLoader {
    private final JarFile unverified;

    LibraryLoader(Path jar) throws IOException {
        super(new URL[] {jar.toUri().toURL()}, getPlatformClassLoader());
        unverified = new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, Runtime.version());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Hasher.class.getName())) {
            return Hasher.class;
        }
        if (name.startsWith("org.bouncycastle.")) {
            return withoutSignatureCheck(name);
        }
        if (!name.startsWith("hashbench.digest.BouncyCastle")) {
            return super.findClass(name);
        }
        // The same adapter as for the bundled version, linked to this jar, so both are called the same way.
        return define(name, () -> Hasher.class.getResourceAsStream("/" + name.replace('.', '/') + ".class"));
    }

    /** Checking the signature would add a quarter of a second to every fork. The result has the jar's SHA-256 instead. */
    private Class<?> withoutSignatureCheck(String name) throws ClassNotFoundException {
        JarEntry entry = unverified.getJarEntry(name.replace('.', '/') + ".class");
        if (entry == null) {
            throw new ClassNotFoundException(name);
        }
        return define(name, () -> unverified.getInputStream(entry));
    }

    private Class<?> define(String name, IOSupplier<InputStream> classFile) throws ClassNotFoundException {
        try (InputStream in = classFile.get()) {
            byte[] code = in.readAllBytes();
            return defineClass(name, code, 0, code.length, new CodeSource(getURLs()[0], (CodeSigner[]) null));
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    /** The version in the manifest, if this is one of Bouncy Castle's own bcprov jars. */
    Optional<String> bcprovVersion() {
        return mainSection().flatMap(main -> {
            String name = String.valueOf(main.getValue("Bundle-SymbolicName"));
            return Optional.ofNullable(main.getValue("Bundle-Version"))
                    .filter(version -> name.startsWith("bcprov"))
                    .map(version -> name.contains("lts") ? "LTS " + version : version);
        });
    }

    /** That of the jar, which is the one that its users know. */
    Optional<String> manifestVersion() {
        return mainSection()
                .flatMap(main -> Stream.of("Implementation-Version", "Bundle-Version")
                        .flatMap(key -> Stream.ofNullable(main.getValue(key)))
                        .findFirst());
    }

    @Override
    public void close() throws IOException {
        try (unverified) {
            super.close();
        }
    }

    private Optional<Attributes> mainSection() {
        JarEntry manifest = unverified.getJarEntry(JarFile.MANIFEST_NAME);
        if (manifest == null) {
            return Optional.empty();
        }
        try (BufferedReader lines = new BufferedReader(
                new InputStreamReader(unverified.getInputStream(manifest), StandardCharsets.UTF_8))) {
            // Only the main section. The rest has a digest for each class, and parsing it would slow every fork.
            String section =
                    lines.lines().takeWhile(line -> !line.isEmpty()).collect(Collectors.joining("\n", "", "\n"));
            return Optional.of(new Manifest(new ByteArrayInputStream(section.getBytes(StandardCharsets.UTF_8))))
                    .map(Manifest::getMainAttributes);
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
