package hashbench.cli.console;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Optional;
import org.apache.commons.io.output.ProxyOutputStream;
import picocli.CommandLine;
import picocli.CommandLine.Help;

/** Connects the command line to standard output and error. Java's own streams hide a write that failed. */
public final class StandardStreams {
    private final FileOutputStream target = new FileOutputStream(FileDescriptor.out);
    private final PrintWriter out;
    private Optional<IOException> failure = Optional.empty();

    public StandardStreams(CommandLine commandLine) {
        OutputStream watched = new ProxyOutputStream(target) {
            @Override
            protected void handleIOException(IOException e) {
                failure = Optional.of(e);
            }
        };
        Charset charset = charsetOf("stdout");
        // JMH's own command line prints there.
        System.setOut(new PrintStream(watched, true, charset));
        // The strategy that it has remembers the old System.out, and would go back to it.
        commandLine.setExecutionStrategy(new CommandLine.RunLast());
        out = new PrintWriter(watched, true, charset);
        commandLine.setOut(out).setErr(new PrintWriter(System.err, true, charsetOf("stderr")));
        // In Git Bash, Picocli takes any pipe for a terminal.
        if (!Terminal.isTerminal(1)
                && System.getenv("CLICOLOR_FORCE") == null
                && System.getProperty("picocli.ansi") == null) {
            commandLine.setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF));
        }
    }

    /** JDK 17 tells a console's under one name, and later ones under another. */
    private static Charset charsetOf(String stream) {
        return Charset.forName(System.getProperty(
                stream + ".encoding",
                System.getProperty(
                        "sun." + stream + ".encoding", Charset.defaultCharset().name())));
    }

    /** Why some of the output was lost. A reader that has seen enough, such as {@code head}, is no loss. */
    public Optional<String> loss() {
        out.flush();
        return failure.map(e -> String.valueOf(e.getMessage())).filter(reason -> !isPipe(reason));
    }

    /** The reason is in the user's language. On Unix a pipe also shows in having no position. */
    private boolean isPipe(String reason) {
        try {
            return reason.contains("pipe") || target.getChannel().position() < 0;
        } catch (IOException noPosition) {
            return true;
        }
    }
}
