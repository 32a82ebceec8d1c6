package hashbench.usercode;

import hashbench.turns.Scratch;
import hashbench.turns.code.Harness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Where compiled code lies until this JVM ends. Planning makes it, and the forks need it long after. */
public final class CompileDirectory {
    private static final int MAX_NAME_LENGTH = 60;

    private static @Nullable Path folder;
    private static @Nullable Harness harness;
    private static int jars;

    private CompileDirectory() {}

    static synchronized Path newJar() {
        return folder().resolve("compiled-" + ++jars + ".jar");
    }

    /** An empty one, for a build. */
    public static synchronized Path newFolder() throws IOException {
        return Files.createTempDirectory(folder(), "build");
    }

    /** Under a name that is safe on every system, whoever chose it. */
    static synchronized Path newSource(String name, String text) throws IOException {
        String safe = StringUtils.right(name.replaceAll("[^A-Za-z0-9_.-]", "_"), MAX_NAME_LENGTH);
        return Files.writeString(Files.createTempDirectory(folder(), "source").resolve(safe), text);
    }

    static synchronized Harness harness() throws IOException {
        if (harness == null) {
            harness = Harness.in(folder());
        }
        return harness;
    }

    private static Path folder() {
        if (folder == null) {
            Scratch scratch = new Scratch();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                // A build that went on would write to the folder again.
                ProcessHandle.current().descendants().toList().forEach(ProcessHandle::destroyForcibly);
                scratch.close();
            }));
            folder = scratch.folder();
        }
        return folder;
    }
}
