package hashbench.study;

import hashbench.result.BadInputException;
import hashbench.result.Host;
import hashbench.result.Run;
import hashbench.result.StudyPart;
import hashbench.result.input.Input;
import hashbench.result.input.Inputs;
import hashbench.result.input.Job;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** One go at a study on one machine: its runs, one for each part that was begun. */
public record Attempt(String name, Study study, List<Run> runs) {
    /** The attempts that the inputs' study runs belong to. */
    public static List<Attempt> among(Inputs inputs) {
        Map<List<Object>, List<Input<Run>>> attempts = new LinkedHashMap<>();
        Map<List<Object>, Integer> seen = new HashMap<>();
        for (Input<Run> input : withRanksJoined(inputs)) {
            Run run = input.content();
            StudyPart part = partOf(run);
            String launch =
                    part.attempt().equals(StudyPart.SHARDED) ? input.name().replaceFirst("[^/]*$", "") : part.attempt();
            List<Object> attempt = List.of(
                    part.file(),
                    launch,
                    run.host().cpu(),
                    run.host().cores(),
                    run.host().os());
            // A second run of the same part starts a second attempt.
            int turn = seen.merge(List.of(attempt, part.part()), 1, Integer::sum);
            attempts.computeIfAbsent(List.of(attempt, turn), key -> new ArrayList<>())
                    .add(input);
        }
        Map<String, Study> studies = new HashMap<>();
        Map<List<String>, Integer> names = new HashMap<>();
        List<Attempt> all = new ArrayList<>();
        for (List<Input<Run>> parts : attempts.values()) {
            String name = nameOf(parts.get(0));
            Study study = studies.computeIfAbsent(partOf(parts.get(0).content()).file(), text -> studyOf(parts.get(0)));
            int count = names.merge(List.of(study.id(), name), 1, Integer::sum);
            all.add(new Attempt(count == 1 ? name : name + " (" + count + ")", study, inOrder(study, parts)));
        }
        all.sort(Comparator.comparing(attempt -> attempt.study().id()));
        return all;
    }

    /** Sets aside each run whose study file cannot be read, as {@link Inputs#read} does with a damaged file. */
    public static Inputs readable(Inputs inputs) {
        List<Input<Run>> runs = new ArrayList<>();
        Set<String> skipped = new LinkedHashSet<>(inputs.skipped());
        Set<String> sound = new HashSet<>();
        for (Input<Run> input : inputs.runs()) {
            StudyPart part = input.content().study();
            try {
                if (part != null && !sound.contains(part.file())) {
                    studyOf(input);
                    sound.add(part.file());
                }
                runs.add(input);
            } catch (BadInputException e) {
                skipped.add(String.valueOf(e.getMessage()));
            }
        }
        return new Inputs(runs, inputs.imports(), List.copyOf(skipped), inputs.repeats());
    }

    private static Study studyOf(Input<Run> input) {
        return StudyFile.parse(
                "the study stored in " + nameOf(input), partOf(input.content()).file());
    }

    /** A part that lacks a rank is unfinished, and so is each rank's share where they cannot be joined. */
    private static List<Input<Run>> withRanksJoined(Inputs all) {
        Inputs inputs = new Inputs(
                all.runs().stream().filter(run -> run.content().study() != null).toList(),
                List.of(),
                List.of(),
                List.of());
        List<Input<Run>> runs = new ArrayList<>(inputs.runs().stream()
                .filter(run -> run.content().setup().shard() == null)
                .toList());
        for (Job job : inputs.jobs()) {
            Optional<Input<Run>> whole = job.whole();
            boolean complete = whole.isPresent() && job.shortfall().isEmpty();
            for (Input<Run> input : whole.map(List::of).orElse(job.ranks())) {
                Run run = input.content();
                runs.add(new Input<>(input.name(), run.with(run.forks(), run.gaps(), complete)));
            }
        }

        return runs;
    }

    /** Without the number that tells the runs of one file apart. */
    private static String nameOf(Input<Run> input) {
        return partOf(input.content()).attempt().equals(StudyPart.SHARDED)
                ? input.name().replaceFirst("[^/]*$", "ranks")
                : input.name().replaceFirst(" #\\d+( \\(\\d+\\))?$", "");
    }

    private static List<Run> inOrder(Study study, List<Input<Run>> parts) {
        List<String> order = study.parts().stream().map(Part::name).toList();
        return parts.stream()
                .map(Input::content)
                .sorted(Comparator.comparingInt(run -> order.indexOf(partOf(run).part())))
                .toList();
    }

    public static StudyPart partOf(Run run) {
        return Objects.requireNonNull(run.study());
    }

    public Host host() {
        return runs.get(0).host();
    }

    public boolean isFinished() {
        return runs.size() == study.parts().size() && runs.stream().allMatch(Run::complete);
    }

    /** What {@code --quick} changed. */
    public List<String> thinned() {
        return runs.stream().flatMap(run -> partOf(run).thinned().stream()).toList();
    }

    public Optional<Double> prediction(Claim claim) {
        return Optional.ofNullable(partOf(runs.get(0)).predictions().get(claim.id()));
    }

    public List<Observation> observations() {
        return runs.stream()
                .flatMap(run -> Observation.allOf(run, partOf(run).part()).stream())
                .toList();
    }

    /** One for each claim, in the file's order. */
    public List<Judgement> judgements() {
        ClaimJudge judge = new ClaimJudge(this);
        return study.claims().stream().map(judge::judge).toList();
    }
}
