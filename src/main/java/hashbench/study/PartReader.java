package hashbench.study;

import hashbench.plan.Option;
import hashbench.plan.OptionTable;
import hashbench.quality.QualityOptions;
import hashbench.study.Part.Setting;
import hashbench.study.yaml.Field;
import hashbench.study.yaml.Form;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one entry of {@code parts}. The values of its options stay text, for the planner to read. */
final class PartReader {

    /** Switches and numbers. Flags that take text can start programs, load agents or write files. */
    private static final Pattern PLAIN_FLAG = Pattern.compile(
            "-XX:[+-]\\w+|-XX:\\w+=\\d+(\\.\\d+|[kKmMgG])?|-X(int|comp|batch|mixed)|-X(ms|mx|mn|ss)\\d+[kKmMgG]?");

    /** None of these options names a file. So a study from a stranger runs no code but the Java that lies beside it, which the command names. */
    private static final String ALLOWED =
            "algorithms|providers|sizes|payloads|workloads|traps|k|loops|time|forks|warmup"
                    + "|schedule|threads|processes|jvm-args|exercise|counters|profile|seed|samples|include|param";

    private static final String JAVA = "java";

    private PartReader() {}

    static Part read(Field field) {
        Form form = field.form(List.of("name", "run", "bench", "quality", "quick", "without"));
        List<String> commands = Stream.of("run", "bench", "quality")
                .filter(key -> form.find(key).isPresent())
                .toList();
        if (commands.size() != 1) {
            throw field.refusal(
                    "a part has either `run:` or `quality:` or `bench:`, with that command's options. Give one of them.");
        }
        String command = commands.get(0);
        if (!command.equals("run") && form.find("without").isPresent()) {
            throw form.get("without").refusal("without is for `run:`. Split this part in two instead.");
        }
        List<Option<?>> table = switch (command) {
            case "run" ->
                Stream.concat(OptionTable.RUN.stream(), Stream.of(OptionTable.TRAPS, OptionTable.EXERCISE))
                        .toList();
            case "bench" -> OptionTable.BENCH;
            default -> QualityOptions.ALL;
        };
        Form own = formOf(form.get(command), table, command.equals("bench") ? List.of(JAVA) : List.of());
        return new Part(
                form.get("name").id(),
                !command.equals("quality"),
                command.equals("bench")
                        ? own.get(JAVA).items().stream().map(LabJava::name).toList()
                        : List.of(),
                options(own, table),
                form.find("quick")
                        .map(quick -> options(formOf(quick, table, List.of()), table))
                        .orElse(Map.of()),
                form.items("without").stream().map(FigureReader::selector).toList(),
                field.place());
    }

    private static Form formOf(Field field, List<Option<?>> table, List<String> more) {
        return field.form(Stream.concat(
                        more.stream(),
                        table.stream().map(option -> keyOf(option.name())).filter(key -> key.matches(ALLOWED)))
                .toList());
    }

    private static Map<String, Setting> options(Form form, List<Option<?>> table) {
        Map<String, Setting> options = new LinkedHashMap<>();
        form.fields()
                .forEach((key, value) -> table.stream()
                        .filter(option ->
                                keyOf(option.name()).equals(key) && (option.use() != Option.Use.SWITCH || value.flag()))
                        .forEach(option ->
                                options.put(option.name(), new Setting(values(option, value), value.place()))));
        return options;
    }

    /** An option's name as a study file writes it. */
    static String keyOf(String option) {
        return option.replaceFirst("^-+", "");
    }

    private static List<String> values(Option<?> option, Field value) {
        return switch (option.use()) {
            case SWITCH -> List.of();
            case ONCE -> List.of(value.text());
            case LIST -> value.texts();
            case REPEATED ->
                value.entries().entrySet().stream()
                        .map(entry -> entry.getKey().text() + "="
                                + (option.name().equals(OptionTable.PARAM.name())
                                        ? String.join(",", entry.getValue().texts())
                                        : flags(entry.getValue())))
                        .toList();
        };
    }

    private static String flags(Field field) {
        String flags = field.textOrNothing();
        for (String flag : flags.split(" ", -1)) {
            if (!flag.isEmpty() && !PLAIN_FLAG.matcher(flag).matches()) {
                throw field.refusal(
                        "a study may set only switches and numbers, as in -XX:-UseSHA, -Xint or -Xmx1g, and not " + flag
                                + ". Use `run --jvm-args` for others.");
            }
        }
        return flags;
    }
}
