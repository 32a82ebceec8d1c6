package hashbench.host;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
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

    /** The value of one of this JVM's {@code -XX:} options. Empty if it has no such option. */
    public static Optional<String> option(String name) {
        try {
            return Optional.ofNullable(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class))
                    .map(vm -> vm.getVMOption(name).getValue());
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }
}
