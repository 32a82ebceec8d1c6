package hashbench.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.SystemUtils;

/** How this system starts a script, and a command line that the user wrote. */
public final class Programs {
    private Programs() {}

    public static List<String> shell(String line) {
        return SystemUtils.IS_OS_WINDOWS ? List.of("cmd", "/c", line) : List.of("sh", "-c", line);
    }

    /** The file of a tool that comes as a shell script, and for Windows as a file with this ending. */
    public static String scriptName(String name, String windowsEnding) {
        return SystemUtils.IS_OS_WINDOWS ? name + windowsEnding : name;
    }

    /** A script that was committed from Windows often lacks the right to be executed. */
    public static List<String> script(Path file) {
        return Files.isExecutable(file) ? List.of(file.toString()) : List.of("sh", file.toString());
    }
}
