package hashbench.project;

import hashbench.host.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Builds through a task that an init script adds. No daemon is left to disturb the measuring. */
final class Gradle implements BuildTool {
    private static final List<String> SETTINGS = List.of("settings.gradle", "settings.gradle.kts");
    private static final String SCRIPT = "source-sets.gradle";

    @Override
    public String name() {
        return "Gradle";
    }

    @Override
    public List<String> buildFiles() {
        return Stream.concat(SETTINGS.stream(), Stream.of("build.gradle", "build.gradle.kts"))
                .toList();
    }

    @Override
    public String program() {
        return Programs.scriptName("gradle", ".bat");
    }

    @Override
    public String wrapper() {
        return Programs.scriptName("gradlew", ".bat");
    }

    @Override
    public Path rootOf(Path folder) {
        return BuildTool.upFrom(folder)
                .filter(above -> SETTINGS.stream().map(above::resolve).anyMatch(Files::exists))
                .findFirst()
                .orElse(folder);
    }

    @Override
    public List<String> arguments(Path root, Path folder, Path scratch) throws IOException {
        Path script = Files.write(scratch.resolve(SCRIPT), IOUtils.resourceToByteArray("/hashbench/" + SCRIPT));
        return List.of(
                "--no-daemon",
                "--console=plain",
                // The task asks the project itself, which that cache forbids.
                "-Dorg.gradle.configuration-cache=false",
                "--init-script",
                script.toString(),
                "-Phashbench.sets=" + scratch,
                "--project-dir",
                folder.toString(),
                "hashbenchSourceSets");
    }
}
