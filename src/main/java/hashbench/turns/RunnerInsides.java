package hashbench.turns;

import hashbench.turns.fork.ForkInsides;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.CompilerHints;

/** The parts of JMH that are not its API, and that the parent relies on. For a fork's, see {@link ForkInsides}. */
public final class RunnerInsides {
    /** For each text of hints, the file that JMH has made of it. Each stays on disk until we exit. */
    private static final Map<String, String> HINTS_FILES = new HashMap<>();

    private RunnerInsides() {}

    /** For JMH's own command line. It must come before JMH's runner loads. */
    public static void prepare() {
        ForkInsides.ignoreLock();
        silenceUnsafeWarning();
    }

    /**
     * Adds the flags for these compiler hints and for blackholes, as JMH does for a fork of its own. Left alone, it would take the
     * hints of its own class loader, and keep them.
     */
    static synchronized void addHints(List<String> command, String hints, Path scratch) throws IOException {
        String known = HINTS_FILES.get(hints);
        try {
            use(
                    known != null
                            ? null
                            : CompilerHints.fromFile(Files.writeString(scratch.resolve("hints"), hints)
                                    .toString()),
                    known);
            HINTS_FILES.put(hints, CompilerHints.hintsFile());
            CompilerHints.addCompilerHints(command);
        } finally {
            use(null, null);
        }
    }

    /** JMH makes anew whichever is null. */
    private static void use(@Nullable CompilerHints hints, @Nullable String file) {
        ForkInsides.set(CompilerHints.class.getName(), "defaultList", null, hints);
        ForkInsides.set(CompilerHints.class.getName(), "hintsFile", null, file);
    }

    /**
     * JMH checks its own field layout with {@code sun.misc.Unsafe}, for which JDK 24 and later print four alarming lines that a user can do
     * nothing about. The flag that allows it cannot go in a manifest, and stops JDK 17 from starting. So this marks the warning as given.
     */
    private static void silenceUnsafeWarning() {
        try {
            Method markAsGiven = Class.forName("sun.misc.Unsafe").getDeclaredMethod("trySetMemoryAccessWarned");
            markAsGiven.setAccessible(true);
            markAsGiven.invoke(null);
        } catch (ReflectiveOperationException | RuntimeException e) {
            // This JDK has no such warning, or will print it. Neither affects a result.
        }
    }
}
