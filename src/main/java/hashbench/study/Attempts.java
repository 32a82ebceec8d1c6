package hashbench.study;

import hashbench.input.Input;
import hashbench.input.Inputs;
import hashbench.input.Job;
import hashbench.result.Run;
import hashbench.result.StudyPart;
import hashbench.support.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The attempts that the study runs among some inputs belong to. Each stored study file is parsed once. */
public final class Attempts {
    private final Map<String, Study> studies = new HashMap<>();
    private final Inputs inputs;
    private final List<Attempt> all;

    private Attempts(Inputs given, boolean setAside) {
        this.inputs = setAside ? readablePartOf(given) : given;
        this.all = group();
    }

    /**
     * Reads every study.
     *
     * @throws BadInputException if a stored study file cannot be read
     */
    public static Attempts in(Inputs inputs) {
        return new Attempts(inputs, false);
    }

    /** Sets aside each run whose study file cannot be read, as {@link Inputs#read} does with a damaged file. */
    public static Attempts readableIn(Inputs inputs) {
        return new Attempts(inputs, true);
    }

    /** All that was not set aside, whether it is of a study or not. */
    public Inputs inputs() {
        return inputs;
    }

    public List<Attempt> all() {
        return all;
    }

    private Inputs readablePartOf(Inputs given) {
        Set<String> skipped = new LinkedHashSet<>(given.skipped());
        for (Input<Run> input : given.keeping(run -> run.study() != null).runs()) {
            try {
                studyOf(input);
            } catch (BadInputException e) {
                skipped.add(String.valueOf(e.getMessage()));
            }
        }
        return given.keeping(run -> run.study() == null
                        || studies.containsKey(Attempt.partOf(run).file()))
                .withSkipped(List.copyOf(skipped));
    }

    private Study studyOf(Input<Run> input) {
        return studies.computeIfAbsent(
                Attempt.partOf(input.content()).file(),
                text -> StudyFile.parse("the study stored in " + nameOf(input), text));
    }

    private List<Attempt> group() {
        Map<List<Object>, List<Input<Run>>> attempts = new LinkedHashMap<>();
        Map<List<Object>, Integer> seen = new HashMap<>();
        for (Input<Run> input : withRanksJoined()) {
            Run run = input.content();
            StudyPart part = Attempt.partOf(run);
            List<Object> attempt = List.of(
                    part.file(),
                    isSharded(input) ? input.folder() : part.attempt(),
                    part.replaced(),
                    run.host().cpu(),
                    run.host().cores(),
                    run.host().os());
            // A second run of the same part starts a second attempt.
            int turn = seen.merge(List.of(attempt, part.part()), 1, Integer::sum);
            attempts.computeIfAbsent(List.of(attempt, turn), key -> new ArrayList<>())
                    .add(input);
        }
        Map<List<String>, Integer> names = new HashMap<>();
        List<Attempt> found = new ArrayList<>();
        for (List<Input<Run>> parts : attempts.values()) {
            String name = nameOf(parts.get(0));
            Study study = studyOf(parts.get(0));
            int count = names.merge(List.of(study.id(), name), 1, Integer::sum);
            found.add(new Attempt(count == 1 ? name : name + " (" + count + ")", study, inOrder(study, parts)));
        }
        found.sort(Comparator.comparing(attempt -> attempt.study().id()));
        return found;
    }

    /** A part that lacks a rank is unfinished, and so is each rank's share where they cannot be joined. */
    private List<Input<Run>> withRanksJoined() {
        Inputs parts = inputs.keeping(run -> run.study() != null);
        List<Input<Run>> runs = new ArrayList<>(
                parts.keeping(run -> run.setup().shard() == null).runs());
        for (Job job : parts.jobs()) {
            boolean complete = job.whole().isPresent() && job.shortfall().isEmpty();
            for (Input<Run> input : job.whole().map(List::of).orElse(job.ranks())) {
                runs.add(new Input<>(input.name(), input.content().withComplete(complete), input.file()));
            }
        }
        return runs;
    }

    private static boolean isSharded(Input<Run> input) {
        return Attempt.partOf(input.content()).attempt().equals(StudyPart.SHARDED);
    }

    private static String nameOf(Input<Run> input) {
        return isSharded(input) ? input.folder() + "ranks" : input.file();
    }

    private static List<Run> inOrder(Study study, List<Input<Run>> parts) {
        List<String> order = study.parts().stream().map(Part::name).toList();
        return parts.stream()
                .map(Input::content)
                .sorted(Comparator.comparingInt(
                        run -> order.indexOf(Attempt.partOf(run).part())))
                .toList();
    }
}
