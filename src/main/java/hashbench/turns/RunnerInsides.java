package hashbench.turns;

import hashbench.turns.fork.ForkInsides;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.CompilerHints;
import org.openjdk.jmh.runner.Runner;

/** The parts of JMH's runner that are not its API, and that the parent relies on. For a fork's, see {@link ForkInsides}. */
public final class RunnerInsides {
    /** JMH says this just before it starts a JVM. By then it has read all that {@link #using} changes. */
    static final String FORKING = "Forking using command";

    /** How JMH's exception begins when the JVM has exited with an error. Its exit code follows " with ". */
    static final String CRASHED = "Forked VM failed";

    private static final String CLASS_PATH = "java.class.path";

    /** For each text of hints, the file that JMH has made of it. Each stays on disk until we exit. */
    private static final Map<String, String> HINTS_FILES = new HashMap<>();

    private RunnerInsides() {}

    /** Must come before the class {@link Runner} loads. */
    public static void prepare() {
        // JMH's lock covers one fork, and fails instead of waiting. Whoever measures holds a lock of ours.
        System.setProperty("jmh.ignoreLock", "true");
        UnsafeWarning.silence();
    }

    /**
     * Lets a runner start this code. Left alone, it takes the list of benchmarks and the compiler hints from its own class
     * loader, and the class path from this JVM.
     *
     * @param untilForking starts the runner, and returns when that has said {@link #FORKING} or has ended
     */
    static synchronized void using(BenchmarkCode code, Runner runner, Path scratch, Runnable untilForking)
            throws IOException {
        String ownClassPath = System.getProperty(CLASS_PATH);
        try {
            set(Runner.class, "list", runner, BenchmarkList.fromString(code.list()));
            useHints(
                    CompilerHints.fromFile(Files.writeString(scratch.resolve("hints"), code.hints())
                            .toString()),
                    HINTS_FILES.get(code.hints()));
            HINTS_FILES.put(code.hints(), CompilerHints.hintsFile());
            System.setProperty(
                    CLASS_PATH,
                    Stream.concat(code.classPath().stream().map(Path::toString), Stream.of(ownClassPath))
                            .collect(Collectors.joining(File.pathSeparator)));
            untilForking.run();
        } finally {
            System.setProperty(CLASS_PATH, ownClassPath);
            useHints(null, null);
        }
    }

    /** JMH makes anew whichever is null. */
    private static void useHints(@Nullable CompilerHints hints, @Nullable String file) {
        set(CompilerHints.class, "defaultList", null, hints);
        set(CompilerHints.class, "hintsFile", null, file);
    }

    private static void set(Class<?> type, String name, @Nullable Object owner, @Nullable Object value) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            field.set(owner, value);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this version of JMH has no field " + name, e);
        }
    }

    /** JMH hides the benchmark's own exception among the suppressed ones. */
    static Throwable rootOf(Throwable thrown) {
        if (thrown.getSuppressed().length > 0) {
            return rootOf(thrown.getSuppressed()[0]);
        }
        return thrown.getCause() == null ? thrown : rootOf(thrown.getCause());
    }
}
