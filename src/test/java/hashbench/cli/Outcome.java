package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.turns.Platform;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help;

/** What a command printed, and its exit status. */
record Outcome(int status, String out, String err) {
    /** Runs the command line in this JVM, which is quick, but cannot measure. */
    static Outcome of(Object... arguments) {
        return on(Platform.REAL, arguments);
    }

    /** The same with forks from this platform. */
    static Outcome on(Platform platform, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        CommandLine commandLine = Main.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF));
        commandLine.getSubcommands().values().stream()
                .flatMap(command -> Stream.ofNullable(command.getMixins().get("driver")))
                .forEach(driver -> ((Driver) driver).platform = platform);
        int status = Main.execute(
                commandLine, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        // Tests run in two JVMs, which wait for each other at the lock.
        return new Outcome(
                status, out.toString(), err.toString().replaceAll("Another hashbench is measuring.*\\R", ""));
    }

    Outcome expect(int expectedStatus) {
        assertThat(status).as("exit status, after:%n%s%s", out, err).isEqualTo(expectedStatus);
        assertThat(err).doesNotContain("\tat ");
        return this;
    }

    /** One line that holds all the parts, and exit status 2. */
    void expectRefusal(String... parts) {
        expect(2);
        assertThat(err.lines())
                .singleElement()
                .asString()
                .startsWith("hashbench: ")
                .contains(parts);
        assertThat(out).isEmpty();
    }

    /** Standard output without its line breaks and padding. */
    String text() {
        return out.replaceAll("\\s+", " ");
    }
}
