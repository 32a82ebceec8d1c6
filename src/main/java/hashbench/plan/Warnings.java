package hashbench.plan;

import hashbench.digest.Workload;
import hashbench.result.Axis;
import hashbench.result.Contests;
import hashbench.support.Sizes;
import hashbench.support.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What may make a plan's numbers mean something else than the user thinks. Shown before the run and in its report. */
public final class Warnings {
    /** Fewer messages cannot fill the vector lanes. */
    private static final int SMALL_BATCH = 16;

    public static final Path COMPILER_FILE = Path.of(".hotspot_compiler");

    private Warnings() {}

    public static List<String> about(Plan plan) {
        List<String> warnings = new ArrayList<>(plan.notes());
        int cores = Runtime.getRuntime().availableProcessors();
        int workers = plan.offered(Measurable.class).stream()
                .map(Measurable::load)
                .mapToInt(load -> load.threads() * load.processes())
                .max()
                .orElse(1);
        if (workers > cores) {
            warnings.add(workers + " threads will work at once on " + Words.count(cores, "core")
                    + ". Threads beyond the number of cores only share time.");
        }
        plan.offered(Cell.class).stream()
                .filter(cell -> cell.workload() == Workload.BATCH && cell.batch() < SMALL_BATCH)
                .findFirst()
                .ifPresent(
                        cell -> warnings.add(
                                "a batch holds only " + Words.count(cell.batch(), "message")
                                        + ". Batches are for short messages: try --sizes 32, with --time or a round number of --loops."));
        Set<Workload> workloads =
                plan.offered(Cell.class).stream().map(Cell::workload).collect(Collectors.toSet());
        plan.offered(Cell.class).stream()
                .filter(cell -> cell.workload() == Workload.MIXED)
                .max(Comparator.comparingLong(Cell::size))
                .ifPresent(cell -> warnings.add(
                        "for mixed, a size is the limit of the lengths, and a time is that of the mean message. Up to "
                                + Sizes.format(cell.size()) + ", that has " + Math.round(cell.meanLength())
                                + " bytes."));
        if (plan.offered(Cell.class).stream().anyMatch(cell -> cell.provider().usesAllCores())) {
            warnings.add("parallel shares one large message among " + Words.count(cores, "core")
                    + ", where other providers use one. It saves waiting, and no CPU time.");
        }
        if (workloads.contains(Workload.PLOT)) {
            warnings.add(
                    "a vault is not a Chia plot. Plots are synced to the disk of the temporary folder; choose another with java -Djava.io.tmpdir=FOLDER.");
        }
        if (workloads.contains(Workload.LOOKUP)) {
            warnings.add(
                    "look-ups are served from the page cache as far as the vault fits in memory, since it was just written. They do not time the disk.");
        }
        if (plan.offered(BenchmarkCell.class).stream()
                .anyMatch(cell -> cell.declared().isSingleShot()
                        && (cell.leeway().askedTime()
                                || (cell.leeway().askedWarmup()
                                        && cell.leeway().usual().warmup().iterations() > 0)))) {
            warnings.add(
                    "a single shot takes as long as it takes, so a time from --time or --warmup does not change it.");
        }
        unusedBaseline(plan)
                .ifPresent(axis -> warnings.add(
                        "no ratio is taken across the axis " + axis + ", so --baseline changes nothing there."));
        if (plan.shard().isPresent() && plan.cells().isEmpty()) {
            warnings.add("there are more ranks than "
                    + (plan.shard().get().judging() == null ? "sizes, workloads and payloads" : "pairs of cells")
                    + ", so this one has no share. Cells that are compared stay on one rank.");
        } else if (plan.shard().isPresent() && cores == 1) {
            warnings.add(
                    "this rank has one core, so its JIT shares that with the hashing. Try mpirun --bind-to none, or srun --cpu-bind=none.");
        }
        ForkFlags.injectingVariablesIn(System.getenv())
                .forEach(variable -> warnings.add(
                        variable + " is set, and its flags reach every fork. Unset it unless you mean that."));
        if (Files.exists(COMPILER_FILE)) {
            warnings.add(
                    "JMH passes the file .hotspot_compiler in this folder to every fork. Move it unless you mean that.");
        }
        return warnings;
    }

    private static Optional<String> unusedBaseline(Plan plan) {
        List<String> varying = plan.offered(Cell.class).isEmpty() ? List.of() : Axis.varyingIn(plan.offeredKeys());

        return plan
                .settings()
                .baseline()
                .only(Contests.apartIn(plan.offeredKeys()))
                .only(varying)
                .values()
                .keySet()
                .stream()
                .findFirst();
    }
}
