package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorIT {
    @TempDir
    Path folder;

    @Test
    void aHobbledJvmGetsAWarningAndARemedyForEachFault() throws Exception {
        Outcome outcome = new Jar(folder)
                .withVariable("JAVA_TOOL_OPTIONS", "-XX:-UseSHA -XX:TieredStopAtLevel=1")
                .run("doctor")
                .expect(0);

        assertThat(outcome.text())
                .contains(
                        "ok Forks",
                        "Noise of",
                        "Timer",
                        "Fonts",
                        "WARNING Injected flags from JAVA_TOOL_OPTIONS -> They reach")
                .containsPattern("WARNING Hash instructions .* intrinsic is off.* -> ")
                .containsPattern("WARNING Vector instructions .* without the C2 compiler.* -> ");
    }
}
