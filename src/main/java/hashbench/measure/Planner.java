package hashbench.measure;

import hashbench.host.Memory;
import hashbench.measure.plan.Cell;
import hashbench.measure.plan.Cells;
import hashbench.measure.plan.ForkFlags;
import hashbench.measure.plan.JarPair;
import hashbench.measure.plan.OptionTable;
import hashbench.measure.plan.RunSettings;
import hashbench.measure.plan.StoredCommand;
import hashbench.result.BadInputException;
import hashbench.result.Settings;
import hashbench.result.Sizes;
import java.nio.file.Path;
import java.util.List;

/** Checks a request and multiplies out its axes. Whatever can be refused is refused here, before any measuring. */
public final class Planner {
    private Planner() {}

    /**
     * Returns the plan for a request.
     *
     * @throws BadInputException if an option is wrong, or the plan cannot run on this machine
     */
    public static Plan plan(Request request) {
        List<Cell> cells = Cells.of(request);
        return plan(request, RunSettings.of(request, cells, RunSettings.goal(request, null)), cells);
    }

    /** The same for two jars, which are measured as the providers {@code old} and {@code new}. A threshold of 0.05 is 5%. */
    public static Plan planComparison(Request request, Path before, Path after, double threshold) {
        JarPair jars = new JarPair(request, before, after, threshold);
        List<Cell> cells = jars.cells();
        Request whole = jars.request(cells);
        return plan(whole, jars.settings(whole, cells), cells);
    }

    private static Plan plan(Request request, Settings settings, List<Cell> cells) {
        long memory = OptionTable.MEMORY.find(request).orElseGet(Memory::forForks);
        Plan plan = new Plan(StoredCommand.of(request), settings, cells, memory);
        plan.offeredCells().forEach(cell -> checkFits(cell, memory));
        return plan;
    }

    private static void checkFits(Cell cell, long memory) {
        if (ForkFlags.footprint(cell) > memory) {
            throw OptionTable.SIZES.refusal(
                    cell.algorithm().id() + " at " + Sizes.format(cell.size()) + " in " + cell.processes()
                            + " process(es) needs about " + (ForkFlags.footprint(cell) >> 20) + " MiB, and "
                            + (memory >> 20)
                            + " MiB is at hand. Use a smaller size or fewer processes, or allow more with --memory.",
                    OptionTable.PROCESSES);
        }
    }
}
