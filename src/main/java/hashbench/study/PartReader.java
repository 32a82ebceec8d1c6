package hashbench.study;

import hashbench.plan.Option;
import hashbench.plan.OptionTable;
import hashbench.quality.QualityOptions;
import hashbench.study.Part.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one entry of {@code parts}. The values of its options stay text, for the planner to read. */
final class PartReader {

    /** Switches and numbers. Flags that take text can start programs, load agents or write files. */
    private static final Pattern PLAIN_FLAG = Pattern.compile(
            "-XX:[+-]\\w+|-XX:\\w+=\\d+(\\.\\d+|[kKmMgG])?|-X(int|comp|batch|mixed)|-X(ms|mx|mn|ss)\\d+[kKmMgG]?");

    /** None of these options names a file, so a study from a stranger can read nothing and load nothing. */
    private static final String ALLOWED =
            "algorithms|providers|sizes|payloads|workloads|traps|k|loops|time|forks|warmup"
                    + "|schedule|threads|processes|jvm-args|exercise|counters|profile|seed|samples";

    private PartReader() {}

    static Part read(Field field) {
        Form form = field.form(List.of("name", "run", "quality", "quick", "without"));
        boolean timed = form.find("run").isPresent();
        if (timed == form.find("quality").isPresent()) {
            throw field.refusal(
                    "a part has either `run:` or `quality:`, with that command's options. Give one of them.");
        }
        if (!timed && form.find("without").isPresent()) {
            throw form.get("without").refusal("without is for `run:`. Split this part in two instead.");
        }
        List<Option<?>> table = timed
                ? Stream.concat(OptionTable.RUN.stream(), Stream.of(OptionTable.TRAPS, OptionTable.EXERCISE))
                        .toList()
                : QualityOptions.ALL;
        return new Part(
                form.get("name").id(),
                timed,
                options(form.get(timed ? "run" : "quality"), table),
                form.find("quick").map(quick -> options(quick, table)).orElse(Map.of()),
                form.items("without").stream().map(FigureReader::selector).toList(),
                field.place());
    }

    private static Map<String, Setting> options(Field field, List<Option<?>> table) {
        Map<String, Option<?>> byKey = new LinkedHashMap<>();
        table.forEach(option -> byKey.put(keyOf(option.name()), option));
        byKey.keySet().removeIf(key -> !key.matches(ALLOWED));
        Map<String, Setting> options = new LinkedHashMap<>();
        field.form(List.copyOf(byKey.keySet())).fields().forEach((key, value) -> {
            Option<?> option = Objects.requireNonNull(byKey.get(key));
            if (option.use() != Option.Use.SWITCH || value.flag()) {
                options.put(option.name(), new Setting(values(option, value), value.place()));
            }
        });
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
                        .map(entry -> entry.getKey().text() + "=" + flags(entry.getValue()))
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
