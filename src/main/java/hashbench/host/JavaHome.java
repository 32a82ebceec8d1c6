package hashbench.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds a JVM in its folder, and names it. */
public final class JavaHome {
    private JavaHome() {}

    /** The path of {@code java} itself passes too. */
    public static Optional<Path> executableIn(Path home) {
        return Stream.of("bin/java", "bin/java.exe", "Contents/Home/bin/java", "")
                .map(home::resolve)
                .filter(file -> Files.isRegularFile(file)
                        && String.valueOf(file.getFileName()).matches("java(\\.exe)?"))
                .findFirst();
    }

    /** From the JVM's system properties. */
    public static String describe(UnaryOperator<String> property) {
        return property.apply("java.vm.name") + " " + property.apply("java.runtime.version") + " ("
                + property.apply("java.vendor") + ")";
    }
}
