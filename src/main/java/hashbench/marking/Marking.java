package hashbench.marking;

import hashbench.input.Submission;
import hashbench.measure.Agenda;
import hashbench.measure.Engine;
import hashbench.plan.OptionTable;
import hashbench.plan.Planner;
import hashbench.plan.Request;
import hashbench.result.StudyPart;
import hashbench.result.StudyPart.Solution;
import hashbench.study.Exercise;
import hashbench.study.LabJava;
import hashbench.study.Study;
import hashbench.support.BadInputException;
import hashbench.support.Groups;
import hashbench.support.Privacy;
import hashbench.usercode.ExerciseCode;
import hashbench.usercode.SourceHash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Plans the marking of solutions: in batches, each of which takes turns with the start and the reference. */
public final class Marking {
    public static final int MAX_HAND_INS = 1000;

    /** So that a batch fits into a laptop's memory, and its turns stay close together. */
    private static final int BATCH = 10;

    /** The JIT does not make the same code in every JVM. With so many, that moves a score by a few hundredths at most. */
    private static final int FORKS = 10;

    private static final int QUICK_FORKS = 3;

    /** The copies of one source. {@code code} is empty if it may not run. */
    private record Entry(List<Solution> solutions, Optional<SourceHash> code) {}

    private final Study lab;
    private final List<SourceHash> standards;
    private final List<Entry> entries = new ArrayList<>();

    public Marking(Study lab) {
        this.lab = lab;
        this.standards = new LabJava(lab).exerciseCode();
    }

    /**
     * For a student's own file. Returns why it may not run, if it may not.
     *
     * @throws BadInputException if it does not compile
     */
    public Optional<String> add(Submission own) throws IOException {
        return compile("solution", List.of(own));
    }

    /** What is wrong with one costs only its own row. */
    public void addAll(List<Submission> handIns) throws IOException {
        if (handIns.size() > MAX_HAND_INS) {
            throw new BadInputException(
                    "there are more than the limit of " + MAX_HAND_INS + " hand-ins. Mark them in several folders.");
        }
        for (List<Submission> copies :
                Groups.of(handIns, one -> List.of(one.problem(), Submission.plain(one.source())))) {
            try {
                if (copies.get(0).problem().isEmpty()) {
                    compile("hand-in-" + (entries.size() + 1), copies);
                } else {
                    enter(copies, Optional.empty(), copies.get(0).problem());
                }
            } catch (BadInputException e) {
                enter(copies, Optional.empty(), String.valueOf(e.getMessage()));
            }
        }
    }

    private Optional<String> compile(String provider, List<Submission> copies) throws IOException {
        SourceHash code = ExerciseCode.compile(
                        provider,
                        Privacy.lastName(copies.get(0).file()),
                        copies.get(0).source())
                .withHashName(lab.id())
                .withModel(Optional.of(standards.get(0)));
        Optional<String> refusal = ExerciseCode.refusal(code);
        enter(copies, Optional.of(code).filter(any -> refusal.isEmpty()), refusal.orElse(""));
        return refusal;
    }

    private void enter(List<Submission> copies, Optional<SourceHash> code, String problem) {
        entries.add(new Entry(
                copies.stream()
                        .map(one -> new Solution(
                                one.name(),
                                one.file(),
                                code.map(SourceHash::name).orElse(""),
                                one.problem().isEmpty() ? Privacy.fingerprint(Submission.plain(one.source())) : "",
                                Privacy.text(problem)))
                        .toList(),
                code));
    }

    /** {@code seed} decides the timed messages, so no student may know it beforehand. */
    public Agenda agenda(long seed, boolean quick, Request typed) {
        Exercise exercise = lab.exercise().orElseThrow();
        Request request = typed.with(OptionTable.WORKLOADS, "changing")
                .with(OptionTable.SIZES, Long.toString(exercise.size()))
                .with(OptionTable.TIME, "200ms")
                .with(OptionTable.FORKS, Integer.toString(quick ? QUICK_FORKS : FORKS))
                .with(OptionTable.SEED, Long.toString(seed));
        String attempt = UUID.randomUUID().toString();
        List<Agenda.Item> items = new ArrayList<>();
        List<String> java = new LabJava(lab).prints();
        List<List<Entry>> batches = Groups.pieces(entries, BATCH);
        for (List<Entry> batch : batches) {
            items.add(new Agenda.Item(
                    new Engine(Planner.planAmong(
                            request,
                            Stream.concat(standards.stream(), batch.stream().flatMap(entry -> entry.code().stream()))
                                    .toList())),
                    Optional.of(new StudyPart(
                            lab.id(),
                            "batch-" + (items.size() + 1) + "-of-" + batches.size(),
                            attempt,
                            lab.text(),
                            List.of(),
                            Map.of(),
                            List.of(),
                            java,
                            batch.stream()
                                    .flatMap(entry -> entry.solutions().stream())
                                    .toList()))));
        }
        return new Agenda(items, null);
    }
}
