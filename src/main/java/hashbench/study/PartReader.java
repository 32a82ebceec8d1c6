package hashbench.study;

import hashbench.study.Part.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads one entry of {@code parts}. The values of its options stay text, for the planner to read. */
final class PartReader {
    /** None of these names a file, so a study from a stranger can read nothing and load nothing. */
    private static final List<String> RUN_OPTIONS = List.of(
            "algorithms",
            "providers",
            "sizes",
            "payloads",
            "workloads",
            "traps",
            "k",
            "loops",
            "time",
            "forks",
            "warmup",
            "schedule",
            "threads",
            "processes",
            "jvm-args",
            "counters",
            "seed");

    private static final List<String> QUALITY_OPTIONS = List.of("algorithms", "payloads", "sizes", "samples", "seed");

    /** Switches and numbers. Flags that take text can start programs, load agents or write files. */
    private static final Pattern PLAIN_FLAG = Pattern.compile(
            "-XX:[+-]\\w+|-XX:\\w+=\\d+(\\.\\d+|[kKmMgG])?|-X(int|comp|batch|mixed)|-X(ms|mx|mn|ss)\\d+[kKmMgG]?");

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
        List<String> names = timed ? RUN_OPTIONS : QUALITY_OPTIONS;
        return new Part(
                form.get("name").id(),
                timed,
                options(form.get(timed ? "run" : "quality"), names),
                form.find("quick").map(quick -> options(quick, names)).orElse(Map.of()),
                form.items("without").stream().map(FigureReader::selector).toList(),
                field.place());
    }

    private static Map<String, Setting> options(Field field, List<String> names) {
        Map<String, Setting> options = new LinkedHashMap<>();
        field.form(names).fields().forEach((name, value) -> {
            if (!name.equals("counters") || value.flag()) {
                options.put((name.length() == 1 ? "-" : "--") + name, new Setting(values(name, value), value.place()));
            }
        });
        return options;
    }

    private static List<String> values(String name, Field value) {
        return switch (name) {
            case "counters" -> List.of();
            case "time", "forks", "warmup", "schedule", "seed", "samples" -> List.of(value.text());
            case "jvm-args" ->
                value.entries().entrySet().stream()
                        .map(entry -> entry.getKey().text() + "=" + flags(entry.getValue()))
                        .toList();
            default -> value.texts();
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
