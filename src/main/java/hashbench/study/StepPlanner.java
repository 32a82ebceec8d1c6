package hashbench.study;

import hashbench.measure.Inspection;
import hashbench.measure.Planner;
import hashbench.measure.Request;
import hashbench.measure.plan.Cell;
import hashbench.measure.plan.OptionTable;
import hashbench.result.Axis;
import hashbench.result.BadInputException;
import hashbench.result.Settings;
import hashbench.study.Part.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Turns a part of a study into a step, for a machine with so many cores. The user's {@code replacements} go before the part's own options. */
record StepPlanner(int cores, Request replacements) {

    Step inFull(Part part) {
        return step(part, part.options(), List.of());
    }

    /** With the options of a goal in place of the part's number of forks. */
    Step towards(Step full, Request goal) {
        Part part = full.part();
        if (!part.timed()) {
            return full;
        }
        Map<String, Setting> options = new LinkedHashMap<>(part.options());
        options.remove(OptionTable.FORKS.name());
        if (!options.containsKey(OptionTable.LOOPS.name())) {
            // The part keeps its own time, also where that is the usual one.
            options.putIfAbsent(OptionTable.TIME.name(), new Setting(List.of("1s"), part.place()));
        }
        goal.options().forEach((option, values) -> options.put(option, new Setting(values, part.place())));
        return step(part, options, List.of());
    }

    Step thin(Step full) {
        Part part = full.part();
        Map<String, Setting> changes = new LinkedHashMap<>();
        if (full instanceof Step.Timed timed) {
            Settings settings = timed.plan().settings();
            Long time = settings.timeNanos();
            if (settings.forks() > 3) {
                changes.put(OptionTable.FORKS.name(), new Setting(List.of("3"), part.place()));
            }
            if (time != null && time > 200_000_000 && !part.quick().containsKey(OptionTable.LOOPS.name())) {
                changes.put(OptionTable.TIME.name(), new Setting(List.of("200ms"), part.place()));
            }
        }
        changes.putAll(part.quick());
        changes.keySet().removeAll(replacements.options().keySet());
        Map<String, Setting> options = new LinkedHashMap<>(part.options());
        options.putAll(changes);
        String thinned = changes.entrySet().stream()
                .map(change -> PartReader.keyOf(change.getKey()) + " "
                        + String.join(", ", change.getValue().values())
                        + Optional.ofNullable(part.options().get(change.getKey()))
                                .map(old -> " in place of " + String.join(", ", old.values()))
                                .orElse(""))
                .collect(Collectors.joining("; "));
        return step(part, options, thinned.isEmpty() ? List.of() : List.of(part.name() + ": " + thinned + "."));
    }

    private Step step(Part part, Map<String, Setting> options, List<String> thinned) {
        Step step;
        try {
            step = plan(part, options, thinned);
        } catch (BadInputException e) {
            if (e.options().stream().anyMatch(replacements.options()::containsKey)) {
                throw e;
            }
            String message = String.valueOf(e.getMessage());
            throw culprit(part, options, e.options()).refusal(message.replaceAll("(?<![\\w-])--(?=[a-z])", ""));
        }
        if (step.keys().isEmpty()) {
            throw part.place()
                    .refusal("the part " + part.name()
                            + " has no cells left. Check its providers, traps and `without:`.");
        }
        return step;
    }

    private Step plan(Part part, Map<String, Setting> options, List<String> thinned) {
        Map<String, List<String>> typed = new LinkedHashMap<>();
        options.forEach((option, setting) -> typed.put(
                option,
                List.of(OptionTable.THREADS.name(), OptionTable.PROCESSES.name())
                                .contains(option)
                        ? setting.values().stream()
                                .map(value -> value.replace(
                                        Selector.CORES, Integer.toString(Math.min(cores, OptionTable.MAX_THREADS))))
                                .toList()
                        : setting.values()));
        if (!part.timed()) {
            return new Step.Counted(part, thinned, new Inspection(new Request(typed)));
        }
        typed.putAll(replacements.options());
        return new Step.Timed(
                part,
                thinned,
                Planner.planPart(
                        new Request(typed),
                        cell -> part.without().stream()
                                .noneMatch(unwanted -> unwanted.matches(cell.with(Axis.JVM, Cell.DEFAULT), cores))));
    }

    /** Of options that clash, the later one has brought the refusal on. */
    private static Place culprit(Part part, Map<String, Setting> options, List<String> atFault) {
        return options.entrySet().stream()
                .filter(option -> atFault.contains(option.getKey()))
                .map(option -> option.getValue().place())
                .reduce(part.place(), (earlier, later) -> later);
    }
}
