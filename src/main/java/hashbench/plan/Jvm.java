package hashbench.plan;

import hashbench.host.CommandOutput;
import hashbench.host.JavaHome;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A JVM that forks can run on.
 *
 * @param feature its major version, such as 17
 * @param sharesClasses whether it is known to have the base archive without which it refuses to write one of ours
 */
public record Jvm(String name, Path executable, int feature, String version, boolean sharesClasses) {
    static final int OLDEST = 17;

    public static Jvm current() {
        Path executable =
                JavaHome.executableIn(Path.of(System.getProperty("java.home"))).orElseThrow();
        return new Jvm(
                Cell.DEFAULT,
                executable,
                Runtime.version().feature(),
                JavaHome.describe(System::getProperty),
                System.getProperty("java.vm.info", "").contains("sharing"));
    }

    /** Asks the JVM what it is, so that a wrong one is refused before anything is measured. */
    static Jvm at(Named home) {
        Path executable = JavaHome.executableIn(home.path())
                .orElseThrow(() -> home.refusal("there is no bin/java. Give the JDK's folder, as in JAVA_HOME."));
        String settings = CommandOutput.run(List.of(executable.toString(), "-XshowSettings:properties", "-version"))
                .map(CommandOutput::output)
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
            throw home.refusal(
                    "this is " + JavaHome.describe(property) + ". Forks need HotSpot " + OLDEST + " or later.");
        }
        return new Jvm(home.name(), executable, Integer.parseInt(feature), JavaHome.describe(property), false);
    }
}
