package hashbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
    static Stream<String> commands() {
        return below(Main.commandLine()).filter(name -> !name.equals("help") && !name.equals("jmh"));
    }

    private static Stream<String> below(CommandLine command) {
        return command.getSubcommands().entrySet().stream()
                .flatMap(entry -> Stream.concat(
                        Stream.of(entry.getKey()), below(entry.getValue()).map(name -> entry.getKey() + " " + name)));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelpWithExamplesAndAVersion(String command) {
        assertThat(Outcome.of((Object[]) (command + " --help").split(" ", -1))
                        .expect(0)
                        .out())
                .contains("Example", "  hashbench");
        assertThat(Outcome.of((Object[]) (command + " --version").split(" ", -1))
                        .expect(0)
                        .out())
                .startsWith("hashbench ");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void bashCompletesALabsName(@TempDir Path folder) throws Exception {
        Path script = Files.writeString(
                folder.resolve("complete.sh"),
                Outcome.of("completion").expect(0).out() + """
                COMP_WORDS=(hashbench lab wa); COMP_CWORD=2; COMP_LINE='hashbench lab wa'
                _complete_hashbench 2>/dev/null
                echo "${COMPREPLY[@]}"
                """);

        Process bash = new ProcessBuilder("bash", script.toString()).start();

        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).strip())
                .isEqualTo("warmup");
    }
}
