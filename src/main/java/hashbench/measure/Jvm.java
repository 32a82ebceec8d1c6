package hashbench.measure;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A JVM that forks can run on.
 *
 * @param feature its major version, such as 17
 */
record Jvm(String name, Path executable, int feature, String version) {
    private static final int OLDEST = 17;

    static Jvm current() {
        Path executable = executableIn(Path.of(System.getProperty("java.home"))).orElseThrow();
        return new Jvm(Plan.DEFAULT, executable, Runtime.version().feature(), describe(System::getProperty));
    }

    /** Asks the JVM what it is, so that a wrong one is refused before anything is measured. */
    static Jvm at(Named home) {
        Path executable = executableIn(home.path())
                .orElseThrow(() -> home.refusal("there is no bin/java. Give the JDK's folder, as in JAVA_HOME."));
        String settings = Probe.run(List.of(executable.toString(), "-XshowSettings:properties", "-version"))
                .map(Probe::output)
                .orElse("");
        UnaryOperator<String> property = key -> settings.lines()
                .map(String::strip)
                .filter(line -> line.startsWith(key + " = "))
                .map(line -> line.substring(key.length() + " = ".length()))
                .findFirst()
                .orElseThrow(() -> home.refusal("this JVM does not start. Try `" + executable + " -version`."));
        String feature = property.apply("java.specification.version");
        if (!feature.matches("\\d+")
                || Integer.parseInt(feature) < OLDEST
                || property.apply("java.vm.name").contains("OpenJ9")) {
            throw home.refusal("this is " + describe(property) + ". Forks need HotSpot " + OLDEST + " or later.");
        }
        return new Jvm(home.name(), executable, Integer.parseInt(feature), describe(property));
    }

    static String describe(UnaryOperator<String> property) {
        return property.apply("java.vm.name") + " " + property.apply("java.runtime.version") + " ("
                + property.apply("java.vendor") + ")";
    }

    private static Optional<Path> executableIn(Path home) {
        return Stream.of("bin/java", "bin/java.exe", "Contents/Home/bin/java", "")
                .map(home::resolve)
                .filter(file -> Files.isRegularFile(file)
                        && String.valueOf(file.getFileName()).matches("java(\\.exe)?"))
                .findFirst();
    }
}
