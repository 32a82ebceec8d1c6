package hashbench.measure.code;

import hashbench.turns.Harness;
import hashbench.turns.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where compiled code lies until this JVM ends. Planning makes it, and the forks need it long after. */
final class Workshop {
    private static @Nullable Path folder;
    private static @Nullable Harness harness;
    private static int jars;

    private Workshop() {}

    static synchronized Path newJar() {
        return folder().resolve("compiled-" + ++jars + ".jar");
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
            Runtime.getRuntime().addShutdownHook(new Thread(scratch::close));
            folder = scratch.folder();
        }
        return folder;
    }
}
