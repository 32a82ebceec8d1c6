package hashbench.measure;

import hashbench.digest.DigestProvider;
import hashbench.digest.Library;
import hashbench.plan.Cell;
import hashbench.plan.ForkFlags;
import hashbench.plan.Trap;
import hashbench.result.Setup;
import hashbench.turns.ForkSpec;
import hashbench.turns.code.BenchmarkCode;
import hashbench.turns.fork.Iterations;
import hashbench.usercode.SourceHash;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Describes the forks of hashes and traps to the engine. */
final class HashForks {
    private static final String BENCHMARK = "hashbench.bench.HashBenchmark.hash";

    private final HashInputs inputs;
    private final Setup setup;
    private final BenchmarkCode code;
    private final Map<String, Integer> digestLengths = new HashMap<>();

    HashForks(HashInputs inputs, Setup setup, Optional<BenchmarkCode> edited) throws IOException {
        this.inputs = inputs;
        this.setup = setup;
        this.code = edited.isPresent() ? edited.get() : BenchmarkCode.bundled();
    }

    ForkSpec describe(Cell cell) throws IOException {
        Map<String, String> parameters = Map.of(
                "algorithm", cell.algorithm().id(),
                "provider", cell.provider().name(),
                "library", fileOf(cell.provider()),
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
                new HashCheck(cell, inputs, setup.libraries()),
                Iterations.COUNTED,
                Optional.empty());
    }

    void examined(SourceHash hash, int digestLength) {
        digestLengths.put(hash.name(), digestLength);
    }

    private String fileOf(DigestProvider provider) throws IOException {
        if (provider instanceof SourceHash hash) {
            return hash.card(inputs.folder(), digestLengths.getOrDefault(hash.name(), 0))
                    .toString();
        }
        return provider instanceof Library library ? library.jar().toString() : "";
    }
}
