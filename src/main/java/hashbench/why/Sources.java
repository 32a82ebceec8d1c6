package hashbench.why;

import hashbench.result.why.Place;
import hashbench.support.Privacy;
import hashbench.turns.code.BenchmarkCode;
import hashbench.why.sampled.Frame;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** Finds the source of a class, where it lies beside the class. That is so for all that hashbench has compiled. */
final class Sources {
    private static final int LINES_AROUND = 2;
    private static final int MAX_LINE_LENGTH = 160;

    private final List<Path> classPath;
    private final List<String> secrets;
    private final Map<String, List<String>> files = new HashMap<>();

    Sources(List<Path> classPath, List<String> secrets) {
        this.classPath = classPath;
        this.secrets = secrets;
    }

    Place placeOf(Frame frame) {
        String outermostClass = StringUtils.substringBefore(StringUtils.substringBeforeLast(frame.method(), "."), "$");
        List<String> lines = frame.line() == 0 ? List.of() : files.computeIfAbsent(outermostClass, this::read);
        Map<Integer, String> around = new TreeMap<>();
        for (int line = Math.max(1, frame.line() - LINES_AROUND);
                line <= Math.min(lines.size(), frame.line() + LINES_AROUND);
                line++) {
            around.put(line, shown(lines.get(line - 1)));
        }
        return new Place(BenchmarkCode.asWritten(frame.method()), frame.line(), around);
    }

    /** Only a text or a comment can hold a secret or a path. Code that merely looks like one stays as it is. */
    private String shown(String line) {
        boolean hasText = line.matches("(?s).*(\"|//|/\\*).*|\\s*\\*.*");
        return StringUtils.abbreviate((hasText ? Privacy.text(line, secrets) : line).stripTrailing(), MAX_LINE_LENGTH);
    }

    private List<String> read(String type) {
        try (URLClassLoader places = BenchmarkCode.loaderOf(classPath);
                InputStream text = places.getResourceAsStream(type.replace('.', '/') + ".java")) {
            return text == null
                    ? List.of()
                    : new String(text.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }
}
