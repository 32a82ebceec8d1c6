package hashbench.cli.console;

import hashbench.host.OwnProcess;
import java.io.Console;

/** Tells whether a person is at the other end. Java can only tell that for standard input and output together; Linux tells it for each. */
public final class Terminal {
    private Terminal() {}

    /** Whether standard error can redraw a line. */
    static boolean canRedraw() {
        return !"dumb".equals(System.getenv("TERM")) && isTerminal(2);
    }

    /** Whether a question on standard error would be seen and could be answered. */
    public static boolean hasKeyboard() {
        return isTerminal(0) && isTerminal(2);
    }

    static boolean isTerminal(int descriptor) {
        return OwnProcess.isTerminal(descriptor).orElseGet(Terminal::hasTerminalConsole);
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
}
