package hashbench.support;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a hashbench command so that pasting it into a shell gives the same arguments, and runs nothing else. */
public final class ShellCommand {
    private ShellCommand() {}

    public static String of(List<String> arguments) {
        return "java -jar hashbench.jar"
                + arguments.stream().map(argument -> " " + quote(argument)).collect(Collectors.joining());
    }

    public static String quote(String typed) {
        // Windows takes either slash, and its shells would not understand the quotes that a backslash gets.
        String argument = typed.replace(File.separatorChar, '/');
        // PowerShell splits -Da.b at the dot, and reads the 1MB of a list as a number.
        if (argument.matches("(?!-\\w.*[.:])[\\w.:/=+-]+")) {
            return argument;
        }
        // Double quotes also work on Windows, but leave $ and the like alive.
        return argument.matches("[\\p{L}\\w.,:/=+ -]*")
                ? '"' + argument + '"'
                : "'" + argument.replace("'", "'\\''") + "'";
    }
}
