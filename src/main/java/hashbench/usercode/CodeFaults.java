package hashbench.usercode;

import hashbench.result.Gap;
import hashbench.support.Versions;
import hashbench.turns.CellException;
import hashbench.turns.fork.Wire.Thrown;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** What can be wrong with a user's code that only a fork finds out. */
public final class CodeFaults {
    private static final String MISSING = "a class is missing: ";

    private CodeFaults() {}

    /** Unless every file is as it was planned. */
    public static void checkUnchanged(List<UserFile> files) throws CellException, IOException {
        for (UserFile file : files) {
            if (!file.isUnchanged()) {
                throw CellException.failed(
                        file.name() + " changed during the run. Measure again, and build nothing meanwhile");
            }
        }
    }

    public static Optional<CellException> explain(Thrown thrown) {
        String message = String.valueOf(thrown.getMessage());
        if (thrown.is(ClassNotFoundException.class)) {
            return Optional.of(CellException.failed(missingClass(message)));
        }
        if (thrown.is(UnsupportedClassVersionError.class)) {
            return Optional.of(
                    CellException.unsupported("it was compiled for a newer JDK than this one. Name that with --jvm"));
        }
        return thrown.is(NoSuchMethodError.class) && message.contains("org.openjdk.jmh.")
                ? Optional.of(CellException.unsupported(
                        "the code that its version of JMH generated does not run on ours. Give the source, or build it with JMH "
                                + Versions.of("jmh")))
                : Optional.empty();
    }

    public static String missingClass(String name) {
        return MISSING
                + name.replace('/', '.')
                + (name.startsWith("jdk.incubator.vector")
                        ? ". Add --jvm-args simd=--add-modules=jdk.incubator.vector"
                        : ". Give its jar with --classpath");
    }

    /** For a library's jar, which gets no class path. */
    public static String missingFromJar(String name) {
        return MISSING + name + ". Give a jar that holds all that it needs";
    }

    /** Such a gap is the fault of the command that was typed. */
    public static boolean isMissingClass(Gap gap) {
        return gap.reason().startsWith(MISSING);
    }
}
