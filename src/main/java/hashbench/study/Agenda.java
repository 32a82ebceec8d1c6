package hashbench.study;

import hashbench.measure.Listener;
import hashbench.measure.MachineLock;
import hashbench.result.BadInputException;
import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import hashbench.result.StudyPart;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The steps of one or more studies, in order, and what an earlier try has done of them. */
public final class Agenda {
    /** A step, and how long the rest of it should take. */
    public record Item(Study study, Step step, Optional<Run> earlier, Duration duration) {}

    private final List<Item> items = new ArrayList<>();
    private final List<Run> earlier;

    /** One command plans all the studies, so they share these. */
    private final List<String> replaced;

    /**
     * Lines the steps up.
     *
     * @throws BadInputException if the earlier runs are not from these plans
     */
    public Agenda(List<StudyPlan> plans, List<Run> earlier) {
        this.earlier = earlier;
        this.replaced = plans.stream().findFirst().map(StudyPlan::replaced).orElse(List.of());
        for (StudyPlan plan : plans) {
            for (Step step : plan.steps()) {
                Optional<Run> begun = earlier.stream()
                        .filter(run -> isOf(run, plan.study(), step))
                        .findFirst();
                items.add(new Item(plan.study(), step, begun, step.duration(begun)));
            }
        }
        if (items.stream().filter(item -> item.earlier().isPresent()).count() < earlier.size()) {
            throw new BadInputException(
                    "cannot resume: that result is from another study, another version of its file, or"
                            + " another choice of --quick, --forks, --jvm or --library. Repeat the command that began it, or start anew with another --out.");
        }
    }

    private boolean isOf(Run run, Study study, Step step) {
        StudyPart part = run.study();
        return part != null
                && part.file().equals(study.text())
                && part.part().equals(step.part().name())
                && part.thinned().equals(step.thinned())
                && part.replaced().equals(replaced);
    }

    public List<Item> items() {
        return items;
    }

    public Duration duration() {
        return items.stream().map(Item::duration).reduce(Duration.ZERO, Duration::plus);
    }

    /**
     * Runs every step into one result file. The caller holds the {@link MachineLock}.
     *
     * @param attempt counts only if this is the first try, and so do the {@code predictions}
     */
    public List<Run> run(
            Path resultFile, String attempt, Map<String, Double> predictions, Function<Item, Listener> listeners)
            throws IOException {
        Optional<StudyPart> first = earlier.stream().findFirst().map(Attempt::partOf);
        // Runs from later steps stay in the file while the earlier steps are saved.
        Map<String, Run> runs = new LinkedHashMap<>();
        earlier.forEach(run -> runs.put(run.id(), run));
        for (Item item : items) {
            StudyPart part = new StudyPart(
                    item.study().id(),
                    item.step().part().name(),
                    first.map(StudyPart::attempt).orElse(attempt),
                    item.study().text(),
                    item.step().thinned(),
                    first.map(StudyPart::predictions).orElse(predictions),
                    replaced);
            item.step()
                    .run(
                            item.earlier(),
                            run -> {
                                runs.put(run.id(), run.withStudy(part));
                                ResultFile.write(resultFile, Results.of(List.copyOf(runs.values())));
                            },
                            listeners.apply(item));
        }
        return List.copyOf(runs.values());
    }
}
