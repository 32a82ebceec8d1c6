package hashbench.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads Linux's {@code /proc} and {@code /sys}. Elsewhere, and without permission, everything is empty. */
final class SystemFiles {
    private SystemFiles() {}

    static List<String> lines(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException absent) {
            return List.of();
        }
    }

    /** A file that holds one number. */
    static Optional<Long> number(Path file) {
        return lines(file).stream()
                .findFirst()
                .map(String::strip)
                .filter(text -> text.matches("\\d{1,18}"))
                .map(Long::parseLong);
    }

    /** The value of the first line of the form {@code name: value}. */
    static Optional<String> field(String file, String name) {
        return lines(Path.of(file)).stream()
                .map(line -> line.split(":", 2))
                .filter(parts -> parts.length == 2 && parts[0].strip().equals(name))
                .map(parts -> parts[1].strip())
                .findFirst();
    }

    /** A field such as {@code VmHWM: 1234 kB}, in bytes. */
    static Optional<Long> bytes(String file, String name) {
        return field(file, name)
                .map(text -> Long.parseLong(text.replace("kB", "").strip()) * 1024);
    }
}
