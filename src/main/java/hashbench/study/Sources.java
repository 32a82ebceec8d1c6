package hashbench.study;

import hashbench.plan.Option;
import hashbench.plan.OptionTable;
import hashbench.plan.Request;
import hashbench.plan.Trap;
import hashbench.usercode.NaiveProvider;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
        if (study.exercise().isEmpty()) {
            classes.addAll(List.of("HashBenchmark", "Worker", "Subject"));
        }
        Map<String, String> files = new LinkedHashMap<>();
        classes.forEach(name -> files.put(name + ".java", read(name)));
        LabJava named = new LabJava(study);
        named.names().forEach(name -> files.put(name, named.text(name)));
        return files;
    }

    /** A lab on a benchmark and an exercise, each with its Java, for a lecturer to make their own. */
    public static Map<String, String> examples() {
        Map<String, String> files = new LinkedHashMap<>();
        for (String file : List.of(
                "examples/own-benchmark.yaml",
                "benchmarks/Joining.java",
                "examples/own-exercise.yaml",
                "examples/Start.java",
                "examples/Reference.java")) {
            files.put(
                    file.substring(file.indexOf('/') + 1),
                    resource("data/" + file).orElseThrow());
        }
        return files;
    }

    /** The jar's own Java file of this name, if it has one that a lab may name. */
    static Optional<String> bundled(String name) {
        return name.equals(NaiveProvider.FILE)
                ? Optional.of(Uncheck.get(NaiveProvider::source))
                : resource("sources/" + name).or(() -> resource("data/labs/" + name));
    }

    private static Optional<String> resource(String name) {
        return Optional.ofNullable(Sources.class.getResource("/hashbench/" + name))
                .map(url -> Uncheck.get(() -> IOUtils.toString(url, StandardCharsets.UTF_8)));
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
        return bundled(className + ".java").orElseThrow();
    }
}
