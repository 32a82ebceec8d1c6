package hashbench.study;

import hashbench.digest.Algorithm;
import hashbench.measure.Agenda;
import hashbench.measure.Engine;
import hashbench.measure.Step;
import hashbench.plan.Cell;
import hashbench.plan.Option;
import hashbench.plan.OptionTable;
import hashbench.plan.Plan;
import hashbench.plan.Planner;
import hashbench.plan.Request;
import hashbench.plan.RunSettings;
import hashbench.plan.StoredCommand;
import hashbench.quality.QualityRun;
import hashbench.result.Axis;
import hashbench.result.StudyPart;
import hashbench.study.Part.Setting;
import hashbench.study.yaml.Place;
import hashbench.support.BadInputException;
import hashbench.turns.code.BenchmarkCode;
import hashbench.usercode.NaiveProvider;
import hashbench.usercode.SourceHash;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Plans studies for a machine with so many cores. Whatever can be refused is refused here, before any measuring.
 *
 * @param typed the user's options, which go before a timed part's own
 */
public record StudyPlanner(int cores, boolean quick, Request typed) {
    private static final int QUICK_FORKS = 3;

    public Agenda plan(List<Study> studies) {
        String attempt = UUID.randomUUID().toString();
        List<String> replaced =
                StoredCommand.of(typed.without(OptionTable.PRECISION, OptionTable.BUDGET, OptionTable.PROFILE));
        List<Agenda.Item> items = new ArrayList<>();
        for (Study study : studies) {

            LabJava java = new LabJava(study);
            Optional<BenchmarkCode> edited = java.editedBenchmarks();
            // The study's own plan comes first, since its claims are checked against the names in its file.
            Map<Part, Step> own = new LinkedHashMap<>();
            study.parts().forEach(part -> own.put(part, step(java, part, part.options(), Request.NOTHING)));
            new SelectionCheck(
                            study,
                            own.entrySet().stream()
                                    .flatMap(one -> one.getValue().keys().stream()
                                            .map(cell -> cell.with(
                                                    StudyPart.AXIS, one.getKey().name())))
                                    .toList(),
                            cores)
                    .check();
            List<String> prints = java.prints();
            own.forEach((part, full) -> {
                Map<String, Setting> thinning = quick ? thinning(part, full) : Map.of();
                Step step = thinning.isEmpty() && typed.options().isEmpty()
                        ? full
                        : step(java, part, options(part, thinning), typed);
                items.add(new Agenda.Item(
                        step instanceof Engine engine ? new Engine(engine.plan().withEdited(edited)) : step,
                        Optional.of(new StudyPart(
                                study.id(),
                                part.name(),
                                attempt,
                                study.text(),
                                told(part, thinning),
                                Map.of(),
                                replaced,
                                prints,
                                List.of()))));
            });
        }
        return new Agenda(items, null);
    }

    private Map<String, Setting> options(Part part, Map<String, Setting> thinning) {
        Map<String, Setting> options = new LinkedHashMap<>(part.options());
        options.putAll(thinning);
        if (part.timed() && RunSettings.goal(typed, null).isPresent()) {
            options.remove(OptionTable.FORKS.name());
            if (!options.containsKey(OptionTable.LOOPS.name())) {
                // The part keeps its own time, also where that is the usual one.
                options.putIfAbsent(OptionTable.TIME.name(), new Setting(List.of("1s"), part.place()));
            }
        }
        return options;
    }

    private Map<String, Setting> thinning(Part part, Step full) {
        Map<String, Setting> changes = new LinkedHashMap<>();
        if (full instanceof Engine engine) {
            Long time = engine.plan().settings().timeNanos();
            if (engine.plan().settings().forks() > QUICK_FORKS) {
                changes.put(
                        OptionTable.FORKS.name(), new Setting(List.of(Integer.toString(QUICK_FORKS)), part.place()));
            }
            if (time != null && time > 200_000_000 && !part.quick().containsKey(OptionTable.LOOPS.name())) {
                changes.put(OptionTable.TIME.name(), new Setting(List.of("200ms"), part.place()));
            }
        }
        changes.putAll(part.quick());
        changes.keySet().removeAll(typed.options().keySet());
        return changes;
    }

    private static List<String> told(Part part, Map<String, Setting> thinning) {
        String changes = thinning.entrySet().stream()
                .map(change -> PartReader.keyOf(change.getKey()) + " "
                        + String.join(", ", change.getValue().values())
                        + Optional.ofNullable(part.options().get(change.getKey()))
                                .map(old -> " in place of " + String.join(", ", old.values()))
                                .orElse(""))
                .collect(Collectors.joining("; "));
        return changes.isEmpty() ? List.of() : List.of(part.name() + ": " + changes + ".");
    }

    /** A refusal names the line of the file, unless the user's own options are at fault. */
    private Step step(LabJava java, Part part, Map<String, Setting> options, Request users) {
        Step step;
        try {
            step = !part.timed()
                    ? new QualityRun(request(options))
                    : new Engine(plan(java, part, request(options).and(users)));
        } catch (BadInputException e) {
            // Of options that clash, the later one has brought the refusal on.
            Place culprit = options.entrySet().stream()
                    .filter(option -> e.options().contains(option.getKey()))
                    .map(option -> option.getValue().place())
                    .reduce(part.place(), (earlier, later) -> later);
            throw e.options().stream().anyMatch(users.options()::containsKey)
                    ? e
                    : culprit.refusal(String.valueOf(e.getMessage()).replaceAll("(?<![\\w-])--(?=[a-z])", ""));
        }
        if (step.keys().isEmpty()) {
            throw part.place()
                    .refusal("the part " + part.name()
                            + " has no cells left. Check its providers, traps and `without:`.");
        }
        return step;
    }

    private Plan plan(LabJava java, Part part, Request request) {
        if (!part.java().isEmpty()) {
            return Planner.planBenchmarks(
                    request, part.java().stream().map(java::path).toList(), message -> {});
        }
        Optional<Exercise> exercise = java.lab().exercise();
        List<String> providers = request.options().getOrDefault(OptionTable.PROVIDERS.name(), List.of());
        if (exercise.isPresent() && providers.contains(Exercise.START)) {
            if (!List.of(Exercise.START, Exercise.REFERENCE).containsAll(providers)) {
                throw OptionTable.PROVIDERS.refusal(
                        "a part with the start can have only the reference beside it. Give the others a part of their own.");
            }
            return Planner.planAmong(
                    request,
                    java.exerciseCode().stream()
                            .filter(code -> providers.contains(code.name()))
                            .toList());
        }
        Plan plan = Planner.planPart(
                request,
                cell -> part.without().stream()
                        .noneMatch(unwanted -> unwanted.matches(cell.with(Axis.JVM, Cell.DEFAULT), cores)));
        if (exercise.filter(own -> own.start().equals(NaiveProvider.FILE) && java.isEdited(own.start()))
                .isEmpty()) {
            return plan;
        }
        SourceHash naive =
                java.compile(NaiveProvider.NAME, NaiveProvider.FILE).withAlgorithm(Optional.of(Algorithm.SHA256));
        return plan.replacing(plan.cellsOf(Cell.class).stream()
                .filter(cell -> cell.provider() instanceof NaiveProvider)
                .map(cell -> cell.withProvider(naive))
                .toList());
    }

    private Request request(Map<String, Setting> options) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        options.forEach((option, setting) -> values.put(option, setting.values()));
        for (Option<?> count : List.of(OptionTable.THREADS, OptionTable.PROCESSES)) {
            values.computeIfPresent(
                    count.name(),
                    (name, items) -> items.stream()
                            .map(item -> item.replace(
                                    Selector.CORES, Integer.toString(Math.min(cores, OptionTable.MAX_THREADS))))
                            .toList());
        }
        return new Request(values);
    }
}
