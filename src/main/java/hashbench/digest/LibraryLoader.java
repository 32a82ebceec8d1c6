package hashbench.digest;

import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/**
 * Loads a user's jar so that it sees the JDK and none of our libraries. On the class path, an old Bouncy Castle would
 * silently borrow whatever it lacks from the bundled one.
 */
final class LibraryLoader extends URLClassLoader {
    LibraryLoader(Path jar) throws MalformedURLException {
        super(new URL[] {jar.toUri().toURL()}, getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Hasher.class.getName())) {
            return Hasher.class;
        }
        if (!name.equals(BouncyCastleHasher.class.getName())) {
            return super.findClass(name);
        }
        // The same adapter as for the bundled version, linked to this jar, so both are called the same way.
        try (InputStream in = Hasher.class.getResourceAsStream("BouncyCastleHasher.class")) {
            byte[] code = in.readAllBytes();
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
