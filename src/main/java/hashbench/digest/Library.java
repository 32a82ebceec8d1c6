package hashbench.digest;

import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.Provider;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's jar: another Bouncy Castle, or any provider of the Java Cryptography Architecture (JCA). */
public final class Library implements DigestProvider, Closeable {
    private static final String BC_PROVIDER = "org.bouncycastle.jce.provider.BouncyCastleProvider";

    private final String name;
    private final Path jar;
    private final LibraryLoader loader;
    private final Class<? extends Provider> providerClass;
    private @Nullable Provider provider;

    /**
     * Looks into the jar, and runs none of its code yet.
     *
     * @throws IOException if it is no jar, or holds no JCA provider
     */
    public Library(String name, Path jar) throws IOException {
        this.name = name;
        this.jar = jar;
        this.loader = new LibraryLoader(jar);
        try {
            this.providerClass = findProviderClass(jar, loader);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Windows cannot delete or replace the jar until then. */
    @Override
    public void close() throws IOException {
        loader.close();
    }

    private static Class<? extends Provider> findProviderClass(Path jar, ClassLoader loader) throws IOException {
        for (String className : candidates(jar)) {
            try {
                Class<?> type = Class.forName(className, false, loader);
                if (Provider.class.isAssignableFrom(type) && canBeCreated(type)) {
                    return type.asSubclass(Provider.class);
                }
            } catch (ClassNotFoundException | LinkageError | SecurityException needsAnotherJar) {
                // Jars often hold optional classes that cannot load. The provider may still come.
            }
        }
        throw new IOException("it holds no java.security.Provider that loads without other jars");
    }

    /** Jars also hold providers for their own inner use, such as dummies for tests. */
    private static boolean canBeCreated(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && !Modifier.isAbstract(type.getModifiers())
                && Arrays.stream(type.getConstructors()).anyMatch(constructor -> constructor.getParameterCount() == 0);
    }

    /** Not every provider declares itself as a service, so every class is a candidate, the likeliest first. */
    private static List<String> candidates(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile(), false)) {
            if (file.getEntry(BC_PROVIDER.replace('.', '/') + ".class") != null) {
                return List.of(BC_PROVIDER);
            }
            return file.stream()
                    .map(JarEntry::getName)
                    .filter(entry -> entry.endsWith(".class") && !entry.startsWith("META-INF/"))
                    .map(entry -> entry.substring(0, entry.lastIndexOf('.')).replace('/', '.'))
                    .sorted(Comparator.comparing((String type) -> !type.endsWith("Provider")))
                    .toList();
        }
    }

    @Override
    public String name() {
        return name;
    }

    public Path jar() {
        return jar;
    }

    /** The jar that the JVM really took the provider from. */
    public Path loadedFrom() {
        try {
            return Path.of(providerClass
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public boolean offers(Algorithm algorithm) {
        return !isBouncyCastle() || algorithm.className().startsWith(BundledLibrary.BC);
    }

    @Override
    public Hasher open(Algorithm algorithm) {
        return isBouncyCastle()
                ? adapted(BouncyCastleHasher.class, algorithm)
                : JcaHasher.open(name, provider(), algorithm);
    }

    @Override
    public Hasher openMac(Algorithm algorithm, byte[] key) {
        return isBouncyCastle()
                ? adapted(BouncyCastleMac.class, algorithm, key)
                : JcaMac.open(name, provider(), algorithm, key);
    }

    /** Calls {@code open} on the copy of the adapter that is linked to this jar. */
    private Hasher adapted(Class<?> adapter, Algorithm algorithm, byte[]... key) {
        try {
            Method open = loader.loadClass(adapter.getName())
                    .getDeclaredMethod(
                            "open",
                            Arrays.copyOf(new Class<?>[] {Class.class, int.class, byte[].class}, 2 + key.length));
            open.setAccessible(true);
            return (Hasher) open.invoke(
                    null,
                    Stream.concat(
                                    Stream.of(loader.loadClass(algorithm.className()), algorithm.digestLength()),
                                    Stream.of(key))
                            .toArray());
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new UnsupportedException(algorithm.title() + " is not in " + version());
        }
    }

    @Override
    public String version() {
        if (isBouncyCastle()) {
            // Starting the provider loads hundreds of classes, so it is asked only where the manifest does not tell.
            return "Bouncy Castle "
                    + loader.bcprovVersion().orElseGet(() -> provider().getVersionStr());
        }
        // Some providers never change the version that they report: every Conscrypt says 1.0.
        return provider().getName() + " " + loader.manifestVersion().orElseGet(provider()::getVersionStr) + " from "
                + jar.getFileName();
    }

    private boolean isBouncyCastle() {
        return providerClass.getName().equals(BC_PROVIDER);
    }

    private synchronized Provider provider() {
        if (provider == null) {
            try {
                provider = providerClass.getConstructor().newInstance();
            } catch (ReflectiveOperationException | LinkageError e) {
                throw new UnsupportedException(providerClass.getSimpleName() + " does not start on this machine: "
                        + (e.getCause() == null ? e : e.getCause()));
            }
        }
        return provider;
    }
}
