package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a shell can do to a command's streams, names and memory. */
class StreamsIT {
    private static final String MD5_OF_ABC = "900150983cd24fb0d6963f7d28e17f72";

    @TempDir
    Path folder;

    /** In the script, {@code "$@"} is the jar's command. */
    private Jar inShell(String script) {
        return new Jar(folder).under("bash", "-c", "printf abc > abc; " + script, "bash");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void outputThatIsLostIsAnErrorAndAClosedPipeIsNot() throws Exception {
        inShell("\"$@\" > /dev/full").run("digest -a md5 abc").expectRefusal("output could not be written");
        assertThat(inShell("set -o pipefail; \"$@\" | true")
                        .run("list")
                        .expect(0)
                        .err())
                .isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatCannotBeUsedCostsOnlyItsOwnDigest() throws Exception {
        Outcome outcome = inShell("LC_ALL=C \"$@\" $'\\xc3\\xa9.txt' abc")
                .run("digest -a md5")
                .expect(2);
        assertThat(outcome.out()).startsWith(MD5_OF_ABC);
    }

    @Test
    void helpInAPipeHasNoColoursEvenInGitBash() throws Exception {
        assertThat(new Jar(folder)
                        .withVariable("TERM", "xterm")
                        .run("--help")
                        .expect(0)
                        .out())
                .contains("Usage")
                .doesNotContain("\u001B");
    }

    @Test
    void aFullHeapIsNotCalledABug() throws Exception {
        Files.write(
                folder.resolve("large.csv"),
                IntStream.range(0, 90_000)
                        .mapToObj(row -> row == 0 ? Stored.HEADING : "a" + row + ",avgt,1,5,100,1,ns/op")
                        .toList());
        new Jar(folder).withFlags("-Xmx24m").run("report large.csv --out out").expectRefusal("-Xmx");
    }
}
