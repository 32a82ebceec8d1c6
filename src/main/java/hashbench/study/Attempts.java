package hashbench.study;

import hashbench.input.Input;
import hashbench.input.Inputs;
import hashbench.input.Job;
import hashbench.result.Host;
import hashbench.result.Run;
import hashbench.result.StudyPart;
import hashbench.support.BadInputException;
import hashbench.support.Groups;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The attempts that the study runs among some inputs belong to. Each stored study file is parsed once. */
public final class Attempts {
    private final Map<String, Study> studies = new HashMap<>();
    private final Inputs inputs;
    private final List<Attempt> all;

    /** Sets aside each run whose study file cannot be read, as {@link Inputs#read} does with a damaged file. */
    public Attempts(Inputs given) {
        this.inputs = readablePartOf(given);
        this.all = group();
    }

    /** All that was not set aside, whether it is of a study or not. */
    public Inputs inputs() {
        return inputs;
    }

    public List<Attempt> all() {
        return all;
    }

    /** The markings among the inputs, each with a run for each of its batches. */
    public List<Attempt> markings() {
        return Groups.of(inputs.keeping(Run::marksSolutions).runs(), Attempts::attemptOf).stream()
                .map(batches -> new Attempt(
                        nameOf(batches.get(0)),
                        studyOf(batches.get(0)),
                        batches.stream().map(Input::content).toList()))
                .toList();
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

    private static List<Object> attemptOf(Input<Run> input) {
        Host host = input.content().host();
        StudyPart part = Attempt.partOf(input.content());
        String id = isSharded(input) ? input.folder() : part.attempt();
        return List.of(part.file(), id, part.replaced(), host.cpu(), host.cores(), host.os());
    }

    private List<Attempt> group() {
        Map<List<String>, Integer> names = new HashMap<>();
        List<Attempt> found = new ArrayList<>();
        for (List<Input<Run>> parts : Groups.withOneEach(
                withRanksJoined(),
                Attempts::attemptOf,
                input -> Attempt.partOf(input.content()).part())) {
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
        Inputs parts = inputs.keeping(run -> run.study() != null && !run.marksSolutions());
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
