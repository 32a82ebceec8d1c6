package hashbench.study;

import hashbench.plan.Option;
import hashbench.plan.OptionTable;
import hashbench.plan.Request;
import hashbench.plan.Trap;
import hashbench.usercode.Exercise;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Reads the benchmarks' sources, which the build copies into the jar. */
public final class Sources {
    private static final String INDENT = "    ";

    private Sources() {}

    /** The text of each file that a study's benchmarks are in, by its name. */
    public static Map<String, String> of(Study study) {
        List<String> classes = new ArrayList<>();
        for (Trap trap : trapsOf(study)) {
            classes.addAll(List.of(classOf(trap.method()), "Desk"));
        }
        classes.addAll(List.of("HashBenchmark", "Worker", "Subject"));
        Map<String, String> files = new LinkedHashMap<>();
        classes.forEach(name -> files.put(name + ".java", read(name)));
        if (settings(study, OptionTable.EXERCISE).findAny().isPresent()) {
            files.put(Exercise.FILE, Uncheck.get(Exercise::source));
        }
        return files;
    }

    /** In the order of the file, whether in a full run or a quick one. */
    private static List<Trap> trapsOf(Study study) {
        return settings(study, OptionTable.TRAPS)
                .flatMap(setting ->
                        OptionTable.TRAPS.get(new Request(Map.of(OptionTable.TRAPS.name(), setting.values()))).stream())
                .distinct()
                .toList();
    }

    private static Stream<Part.Setting> settings(Study study, Option<?> option) {
        return study.parts().stream()
                .flatMap(part -> Stream.of(part.options(), part.quick()))
                .flatMap(options -> Stream.ofNullable(options.get(option.name())));
    }

    /** The lines of {@code Class.method}. The formatter's indentation tells where it begins and ends. */
    static String method(String name) {
        Pattern lines = Pattern.compile(
                "(?ms)^" + INDENT + "\\w[^\\n=]* " + name.substring(name.indexOf('.') + 1) + "\\(.*?^" + INDENT + "}");
        String found = lines.matcher(read(classOf(name)))
                .results()
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the sources have no " + name))
                .group();
        return "// In " + classOf(name) + ".java\n" + found.stripIndent();
    }

    private static String classOf(String method) {
        return method.substring(0, method.indexOf('.'));
    }

    private static String read(String className) {
        return Uncheck.get(
                () -> IOUtils.resourceToString("/hashbench/sources/" + className + ".java", StandardCharsets.UTF_8));
    }
}
