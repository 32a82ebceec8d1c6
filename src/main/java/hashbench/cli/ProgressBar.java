package hashbench.cli;

import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** A bar that redraws itself in a terminal, or a line for every tenth of the work elsewhere. */
final class ProgressBar {
    private static final int BAR_WIDTH = 20;
    private static final int LINE_WIDTH = 78;

    private final PrintWriter err;
    private final boolean terminal = isTerminal();
    private int tenthsShown = -1;

    ProgressBar(PrintWriter err) {
        this.err = err;
    }

    /** Java can only tell this for standard input and output. Where Linux can tell it for standard error, that decides. */
    private static boolean isTerminal() {
        if ("dumb".equals(System.getenv("TERM"))) {
            return false;
        }
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return hasTerminalConsole();
        }
    }

    /** JDK 22 to 24 have a console even when redirected, and a new method to tell. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasTerminalConsole() {
        Console console = System.console();
        if (console == null) {
            return false;
        }
        try {
            return (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJdk) {
            return true;
        }
    }

    /** {@code share} runs from 0 to 1. */
    void show(double share, String activity) {
        String status = (int) (100 * share) + "%, " + activity;
        if (terminal) {
            int filled = (int) (BAR_WIDTH * share);
            redraw("[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + status);
        } else if ((int) (10 * share) > tenthsShown) {
            tenthsShown = (int) (10 * share);
            err.println(status);
        }
    }

    void clear() {
        redraw("");
    }

    private void redraw(String line) {
        if (terminal) {
            err.print("\r" + line + " ".repeat(Math.max(0, LINE_WIDTH - line.length())) + "\r");
            err.flush();
        }
    }
}
