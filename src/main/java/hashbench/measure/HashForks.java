package hashbench.measure;

import hashbench.digest.Library;
import hashbench.measure.plan.Cell;
import hashbench.measure.plan.ForkFlags;
import hashbench.measure.plan.Trap;
import hashbench.result.Key;
import hashbench.result.Setup;
import hashbench.turns.BenchmarkCode;
import hashbench.turns.ForkSpec;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Describes the forks of hashes and traps to the engine. */
final class HashForks implements ForkSpec.Author {
    private static final String BENCHMARK = "hashbench.bench.HashBenchmark.hash";

    private final Map<Key, Cell> cells;
    private final HashInputs inputs;
    private final Setup setup;
    private final BenchmarkCode code;

    HashForks(Plan plan, HashInputs inputs, Setup setup) throws IOException {
        this.cells = plan.cells().stream().collect(Collectors.toMap(Cell::key, cell -> cell));
        this.inputs = inputs;
        this.setup = setup;
        this.code = BenchmarkCode.bundled();
    }

    @Override
    public ForkSpec describe(Key key) throws IOException {
        Cell cell = Objects.requireNonNull(cells.get(key));
        Map<String, String> parameters = Map.of(
                "algorithm", cell.algorithm().id(),
                "provider", cell.provider().name(),
                "library",
                        cell.provider() instanceof Library library
                                ? library.jar().toString()
                                : "",
                "workload", cell.workload().id(),
                "batch", Integer.toString(cell.batch()),
                "input", inputs.of(cell).toString(),
                "k",
                        Integer.toString(
                                cell.workload().usesVault() ? cell.recipe().k() : 0),
                "plotThreads", Integer.toString(cell.threads()));
        return new ForkSpec(
                cell.jvm().executable(),
                ForkFlags.of(cell, setup.settings().warmupNanos() == null),
                code,
                cell.trap().map(Trap::benchmark).orElse(BENCHMARK),
                parameters,
                cell.jmhThreads(),
                Gate.class,
                cell.jvm().sharesClasses() && ForkFlags.areAllOurs(cell),
                new HashCheck(cell, inputs, setup.libraries()));
    }
}
