package hashbench.measure;

import hashbench.plan.BenchmarkCell;
import hashbench.plan.ForkFlags;
import hashbench.turns.CellException;
import hashbench.turns.ForkCheck;
import hashbench.turns.ForkCheck.Verified;
import hashbench.turns.ForkSpec;
import hashbench.turns.fork.ForkSummary;
import hashbench.turns.fork.Iterations;
import hashbench.turns.fork.TurnGate;
import hashbench.turns.fork.Wire.Thrown;
import hashbench.usercode.CodeFaults;
import hashbench.usercode.UserFile;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Describes the forks of a user's benchmark to the engine. Only its author knows its right result, so that is not checked. */
record BenchmarkForks(BenchmarkCell cell) implements ForkCheck {
    ForkSpec describe() {
        return new ForkSpec(
                cell.jvm().executable(),
                ForkFlags.of(cell),
                cell.source().code(),
                cell.declared().name(),
                cell.parameters(),
                cell.threads(),
                TurnGate.class,
                false,
                this,
                Iterations.of(cell.declared().mode(), cell.approach()),
                Optional.empty());
    }

    @Override
    public Verified verify(long operations, ForkSummary summary) throws CellException, IOException {
        CodeFaults.checkUnchanged(cell.source().loaded());
        return new Verified(
                cell.source().sources().stream().map(UserFile::name).collect(Collectors.joining(", ")), Map.of());
    }

    @Override
    public Optional<CellException> explain(Thrown thrown) {
        return CodeFaults.explain(thrown);
    }

    @Override
    public String remedyForHang() {
        return "If it only needs longer, give it a longer @Timeout";
    }
}
