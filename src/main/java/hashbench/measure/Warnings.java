package hashbench.measure;

import hashbench.digest.Workload;
import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** What may make a plan's numbers mean something else than the user thinks. Shown before the run and in its report. */
public final class Warnings {
    /** Fewer messages cannot fill the vector lanes. */
    private static final int SMALL_BATCH = 16;

    private Warnings() {}

    public static List<String> about(Plan plan) {
        List<String> warnings = new ArrayList<>();
        int cores = Runtime.getRuntime().availableProcessors();
        int workers = plan.offeredCells().stream().mapToInt(Cell::workers).max().orElse(1);
        if (workers > cores) {
            warnings.add(workers + " threads will hash at once on " + cores
                    + " core(s). Beyond the core count they only share time.");
        }
        plan.offeredCells().stream()
                .filter(cell -> cell.workload() == Workload.BATCH && cell.batch() < SMALL_BATCH)
                .findFirst()
                .ifPresent(
                        cell -> warnings.add(
                                "a batch holds only " + cell.batch()
                                        + " message(s). Batches are for short messages: try --sizes 32, with --time or a round number of --loops."));
        ForkFlags.INJECTING_VARIABLES.stream()
                .filter(variable -> !System.getenv().getOrDefault(variable, "").isBlank())
                .forEach(variable -> warnings.add(
                        variable + " is set, and its flags reach every fork. Unset it unless you mean that."));
        if (new File(".hotspot_compiler").exists()) {
            warnings.add(
                    "JMH passes the file .hotspot_compiler in this folder to every fork. Move it unless you mean that.");
        }
        return warnings;
    }
}
