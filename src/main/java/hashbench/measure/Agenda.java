package hashbench.measure;

import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import hashbench.result.StudyPart;
import hashbench.support.BadInputException;
import hashbench.turns.Platform;
import hashbench.turns.Progress;
import hashbench.turns.Rounds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * All that one command measures into one result file: a single step, or the parts of some studies.
 *
 * @param threshold that of a comparison; otherwise null
 */
public record Agenda(List<Item> items, @Nullable Double threshold) {
    /** {@code part} is empty unless the step is one of a study. */
    public record Item(Step step, Optional<StudyPart> part) {
        /** Its own among the runs of an earlier try. */
        public Optional<Run> runIn(List<Run> earlier) {
            return earlier.stream()
                    .filter(run -> part.map(own -> run.study() != null
                                    && own.equals(run.study().inAttemptOf(own)))
                            .orElseGet(run::ranked))
                    .findFirst();
        }
    }

    public static Agenda of(Step step) {
        return new Agenda(List.of(new Item(step, Optional.empty())), null);
    }

    public boolean isOfStudies() {
        return items.stream().allMatch(item -> item.part().isPresent());
    }

    public Agenda withParts(UnaryOperator<StudyPart> change) {
        return new Agenda(
                items.stream()
                        .map(item -> new Item(item.step(), item.part().map(change)))
                        .toList(),
                threshold);
    }

    /** Refuses runs that are not from this agenda, and takes over the attempt that they began. */
    public Agenda resuming(List<Run> earlier) {
        if (items.stream().flatMap(item -> item.runIn(earlier).stream()).count() < earlier.size()) {
            throw new BadInputException("cannot resume: that result is from another "
                    + (isOfStudies()
                            ? "study, another version of its file, or another choice of --quick, --forks, --jvm or --library"
                            : "command")
                    + ". Repeat the command that began it, or start anew with another --out.");
        }
        return earlier.stream()
                .findFirst()
                .map(Run::study)
                .map(begun -> withParts(part -> part.inAttemptOf(begun)))
                .orElse(this);
    }

    /** Runs every step. The caller holds the {@link MachineLock}. */
    public List<Run> run(List<Run> earlier, Path folder, Function<Item, Progress> progress, Platform platform)
            throws IOException {
        // Runs from later steps stay in the file while the earlier steps are saved.
        Map<String, Run> runs = new LinkedHashMap<>();
        earlier.forEach(run -> runs.put(run.id(), run));
        for (Item item : items) {
            Rounds.Store store = run -> {
                runs.put(run.id(), item.part().map(run::withStudy).orElse(run));
                ResultFile.write(
                        folder.resolve(ResultFile.NAME), new Results(List.copyOf(runs.values()), List.of(), threshold));
            };
            item.step().run(item.runIn(earlier), new Step.Context(store, folder, progress.apply(item), platform));
        }
        return List.copyOf(runs.values());
    }
}
