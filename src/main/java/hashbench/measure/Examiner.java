package hashbench.measure;

import hashbench.plan.Cell;
import hashbench.plan.Plan;
import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.support.Groups;
import hashbench.turns.CellException;
import hashbench.turns.ForkCheck;
import hashbench.turns.ForkCheck.Verified;
import hashbench.turns.ForkSpec;
import hashbench.turns.Progress;
import hashbench.turns.Rounds;
import hashbench.turns.fork.ForkSummary;
import hashbench.turns.fork.Wire.Thrown;
import hashbench.usercode.Examination;
import hashbench.usercode.SourceHash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Has each hash in source form answer the {@link Examination} before anything is timed. That takes a fork of its own: in a timed
 * one, so many odd lengths would change how the hash is compiled.
 */
record Examiner(SourceHash hash, ForkCheck usual, HashForks forks, Examination examination) implements ForkCheck {
    /** Tells the fork to answer the examination with this seed. */
    static final String PROPERTY = "hashbench.examine";

    static final String ANSWERS = "answers";

    private static final String START_FAILED = "the start of the exercise failed, so nothing can check this";

    private static final Settings ONCE = Settings.once(null, 0L);

    /** Returns the run with a gap for every cell of a hash that is wrong. */
    static Run examine(Run run, Plan plan, HashForks forks, Rounds rounds, Progress progress) throws IOException {
        List<Gap> gaps = new ArrayList<>(run.gaps());
        List<Cell> due = plan.offered(Cell.class).stream()
                .filter(cell -> run.gaps().stream().map(Gap::cell).noneMatch(cell.key()::equals))
                .toList();
        // Flags can decide whether a hash runs at all, so it is examined under each.
        for (List<Cell> alike : Groups.of(due, cell -> cell.key().only(Axis.CONTENDER))) {
            if (alike.get(0).provider() instanceof SourceHash hash) {
                // Its answers would come from this JVM, where nothing ends a start that hangs.
                boolean modelFailed = hash.model().stream()
                        .anyMatch(model -> gaps.stream()
                                .anyMatch(gap -> gap.cell().get(Axis.PROVIDER).equals(model.name())));
                (modelFailed
                                ? Optional.of(CellException.failed(START_FAILED)
                                        .gapFor(alike.get(0).key(), List.of()))
                                : examine(alike.get(0), hash, forks, rounds))
                        .ifPresent(found -> alike.stream()
                                .map(cell -> new Gap(cell.key(), found.kind(), found.reason()))
                                .forEach(gap -> {
                                    gaps.add(gap);
                                    progress.dropped(gap);
                                }));
            }
        }
        return run.withGaps(gaps);
    }

    private static Optional<Gap> examine(Cell like, SourceHash hash, HashForks forks, Rounds rounds)
            throws IOException {
        Cell empty = Cell.plain(like.algorithm(), hash, like.jvm(), like.jvmArgs());
        ForkSpec spec = forks.describe(empty);
        Examination examination = hash.model().isPresent() ? Examination.unseen() : Examination.USUAL;
        ForkSpec examined = spec.withCheck(new Examiner(hash, spec.check(), forks, examination))
                .plus(List.of("-D" + PROPERTY + "=" + examination.seed()));
        return rounds.aside(empty.load(), examined, ONCE, Progress.UNHEARD).gaps().stream()
                .findFirst();
    }

    @Override
    public Verified verify(long operations, ForkSummary summary) throws CellException {
        List<String> answers = summary.fact(ANSWERS).lines().toList();
        Optional<String> flaw = examination.flawIn(answers, hash);
        if (flaw.isPresent()) {
            throw CellException.failed(flaw.get());
        }
        forks.examined(hash, HexFormat.of().parseHex(answers.get(0)).length);
        return new Verified(hash.version(), Map.of());
    }

    @Override
    public Optional<CellException> explain(Thrown thrown) {
        return usual.explain(thrown);
    }
}
