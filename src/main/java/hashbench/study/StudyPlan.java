package hashbench.study;

import hashbench.measure.Inspection;
import hashbench.measure.Planner;
import hashbench.measure.Rank;
import hashbench.measure.Request;
import hashbench.result.BadInputException;
import hashbench.result.Key;
import hashbench.result.Settings;
import hashbench.result.StudyPart;
import hashbench.study.Part.Setting;
import hashbench.study.Trial.Case;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A study, planned for this machine. Whatever can be refused is refused here, before any measuring. */
public record StudyPlan(Study study, List<Step> steps) {
    private static final int MOST_THREADS = 1024;

    /**
     * Returns the plan, in full or thinned out.
     *
     * @throws BadInputException if an option is wrong, or a claim or a view selects nothing that the full plan measures
     */
    public static StudyPlan of(Study study, boolean quick) {
        return of(study, quick, Runtime.getRuntime().availableProcessors());
    }

    static StudyPlan of(Study study, boolean quick, int cores) {
        StudyPlan full = new StudyPlan(
                study,
                study.parts().stream()
                        .map(part -> step(part, part.options(), List.of(), cores))
                        .toList());
        full.checkSelections(cores);
        return quick
                ? new StudyPlan(
                        study,
                        full.steps.stream().map(step -> thin(step, cores)).toList())
                : full;
    }

    private static Step thin(Step full, int cores) {
        Part part = full.part();
        Map<String, Setting> changes = new LinkedHashMap<>();
        if (full instanceof Step.Timed timed) {
            Settings settings = timed.plan().settings();
            Long time = settings.timeNanos();
            if (settings.forks() > 3) {
                changes.put("--forks", new Setting(List.of("3"), part.place()));
            }
            if (time != null && time > 200_000_000 && !part.quick().containsKey("--loops")) {
                changes.put("--time", new Setting(List.of("200ms"), part.place()));
            }
        }
        changes.putAll(part.quick());
        Map<String, Setting> options = new LinkedHashMap<>(part.options());
        options.putAll(changes);
        String thinned = changes.entrySet().stream()
                .map(change -> change.getKey().replaceFirst("^-+", "") + " "
                        + String.join(", ", change.getValue().values())
                        + Optional.ofNullable(part.options().get(change.getKey()))
                                .map(old -> " in place of " + String.join(", ", old.values()))
                                .orElse(""))
                .collect(Collectors.joining("; "));
        return step(part, options, thinned.isEmpty() ? List.of() : List.of(part.name() + ": " + thinned + "."), cores);
    }

    private static Step step(Part part, Map<String, Setting> options, List<String> thinned, int cores) {
        Step step;
        try {
            step = plan(part, options, thinned, cores);
        } catch (BadInputException e) {
            String message = String.valueOf(e.getMessage());
            throw culprit(part, options, message, cores).refusal(message.replaceAll("(?<![\\w-])--(?=[a-z])", ""));
        }
        if (step.keys().isEmpty()) {
            throw part.place()
                    .refusal("the part " + part.name()
                            + " has no cells left. Check its providers, traps and `without:`.");
        }
        return step;
    }

    private static Step plan(Part part, Map<String, Setting> options, List<String> thinned, int cores) {
        Map<String, List<String>> typed = new LinkedHashMap<>();
        options.forEach((option, setting) -> typed.put(
                option,
                List.of("--threads", "--processes").contains(option)
                        ? setting.values().stream()
                                .map(value ->
                                        value.replace(Selector.CORES, Integer.toString(Math.min(cores, MOST_THREADS))))
                                .toList()
                        : setting.values()));
        Request request = new Request(typed);
        if (!part.timed()) {
            return new Step.Counted(part, thinned, new Inspection(request));
        }
        return new Step.Timed(
                part,
                thinned,
                Planner.plan(request)
                        .keeping(cell -> part.without().stream().noneMatch(unwanted -> unwanted.matches(cell, cores))));
    }

    /** The planner knows no lines. The option at fault is the first that brings the same refusal on. */
    private static Place culprit(Part part, Map<String, Setting> options, String message, int cores) {
        Map<String, Setting> soFar = new LinkedHashMap<>();
        for (Map.Entry<String, Setting> option : options.entrySet()) {
            soFar.put(option.getKey(), option.getValue());
            try {
                plan(part, soFar, List.of(), cores);
            } catch (BadInputException e) {
                if (message.equals(e.getMessage())) {
                    return option.getValue().place();
                }
            }
        }
        return part.place();
    }

    /** With their parts' names. */
    List<Key> cells() {
        return steps.stream()
                .flatMap(step -> step.keys().stream()
                        .map(cell -> cell.with(StudyPart.AXIS, step.part().name())))
                .toList();
    }

    private void checkSelections(int cores) {
        List<Key> cells = cells();
        for (Exhibit exhibit : study.exhibits()) {
            checkSelects(exhibit.cells(), cells, cores, exhibit.place());
        }
        for (Claim claim : study.claims()) {
            claim.trial()
                    .filter(trial -> cores > 1 || !trial.need().equals(Optional.of(Need.TWO_CORES)))
                    .ifPresent(trial -> checkTrial(claim, trial, cells, cores));
        }
    }

    private void checkTrial(Claim claim, Trial trial, List<Key> cells, int cores) {
        checkSelects(trial.of(), cells, cores, claim.place());
        trial.over().ifPresent(over -> checkSelects(over, cells, cores, claim.place()));
        List<Case> cases = trial.cases(cells, cores);
        if (cases.isEmpty()) {
            throw claim.place()
                    .refusal(
                            "no cell of `over:` is like a cell of `of:` on the axes that it leaves out. Name every axis on which they differ.");
        }
        for (Step step : steps) {
            if (step.part().timed() != trial.quantity().timed()
                    && cases.stream()
                            .anyMatch(one -> one.of()
                                    .get(StudyPart.AXIS)
                                    .equals(step.part().name()))) {
                throw claim.place()
                        .refusal("this selects cells of the part " + step.part().name() + ", which does not measure "
                                + trial.quantity().id() + ". Name the right part in `of:`.");
            }
        }
    }

    /** Every single value must count, or a typo in a list would quietly make a claim smaller. */
    private static void checkSelects(Selector selector, List<Key> cells, int cores, Place place) {
        selector.values()
                .forEach((axis, values) -> values.forEach(value -> {
                    Selector one = selector.with(axis, value);
                    if (cells.stream().noneMatch(cell -> one.matches(cell, cores))) {
                        throw place.refusal(
                                "no part measures a cell with " + one + ". Correct it, or add the cell to a part.");
                    }
                }));
    }

    /** {@code firstNumber} is that of its first step among all the steps to be shared. */
    public StudyPlan share(Rank rank, int firstNumber) {
        return new StudyPlan(
                study,
                IntStream.range(0, steps.size())
                        .mapToObj(i -> steps.get(i).share(rank, firstNumber + i))
                        .flatMap(Optional::stream)
                        .toList());
    }
}
