package hashbench.measure;

import hashbench.digest.Payload;
import hashbench.measure.Conditions.Condition;
import hashbench.measure.Contenders.Contender;
import hashbench.result.Axis;
import hashbench.result.BadInputException;
import hashbench.result.Key;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.result.Sizes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a request and multiplies out its axes. Whatever can be refused is refused here, before any measuring. */
public final class Planner {
    private static final int MAX_CELLS = 2000;
    private static final int MAX_FORKS = 1000;

    private Planner() {}

    /**
     * Returns the plan for a request.
     *
     * @throws BadInputException if an option is wrong, or the plan cannot run on this machine
     */
    public static Plan plan(Request request) {
        long seed = seed(request);
        List<Condition> conditions = Conditions.of(request, seed);
        List<Contender> contenders = Contenders.of(request);
        checkCellCount((long) conditions.size() * contenders.size());

        List<Cell> cells = new ArrayList<>();
        for (Condition under : conditions) {
            for (Contender who : contenders) {
                cells.add(new Cell(
                        who.algorithm(),
                        who.provider(),
                        who.jvm(),
                        who.jvmArgs(),
                        under.workload(),
                        under.source(),
                        under.loops(),
                        under.threads(),
                        under.processes(),
                        under.trap()));
            }
        }
        // A trap may be written for one provider, or bring its own hash and so be the same for all.
        Set<Key> seen = new HashSet<>();
        cells.removeIf(cell -> !cell.suitsTrap() || !seen.add(cell.key()));
        long memory = request.one("--memory").map(Sizes::parse).orElseGet(Memory::forForks);
        Plan plan = new Plan(Privacy.command(request), settings(request, seed, cells), cells, memory);
        plan.offeredCells().forEach(cell -> checkFits(cell, memory));
        return plan;
    }

    static void checkCellCount(long cells) {
        if (cells > MAX_CELLS) {
            throw new BadInputException("these options multiply to more than the limit of " + MAX_CELLS
                    + " cells. Split them over several runs.");
        }
    }

    private static void checkFits(Cell cell, long memory) {
        if (ForkFlags.footprint(cell) > memory) {
            throw new BadInputException(cell.algorithm().id() + " at " + Sizes.format(cell.size()) + " in "
                    + cell.processes()
                    + " process(es) needs about " + (ForkFlags.footprint(cell) >> 20) + " MiB, and " + (memory >> 20)
                    + " MiB is at hand. Use a smaller size or fewer processes, or allow more with --memory.");
        }
    }

    private static Settings settings(Request request, long seed, List<Cell> cells) {
        boolean quick = request.has("--quick");
        int forks = (int) Quantities.count("--forks", request.one("--forks").orElse(quick ? "3" : "5"), MAX_FORKS);
        Schedule schedule = Names.choose(
                "schedule", request.one("--schedule").orElse("turns"), List.of(Schedule.values()), Schedule::id);
        Long warmup = request.one("--warmup")
                .filter(text -> !text.matches("(?i)auto(matic)?"))
                .map(text -> Quantities.nanos("--warmup", text))
                .orElse(null);
        Key baseline =
                request.one("--baseline").map(text -> baseline(text, cells)).orElse(Key.EMPTY);
        return new Settings(forks, schedule, time(request, quick), warmup, seed, request.has("--counters"), baseline);
    }

    private static @Nullable Long time(Request request, boolean quick) {
        if (request.has("--loops")) {
            if (request.has("--time")) {
                throw new BadInputException("--loops and --time both say how much to measure. Give one of them.");
            }
            return null;
        }
        long nanos = Quantities.nanos("--time", request.one("--time").orElse(quick ? "200ms" : "1s"));
        if (nanos == 0) {
            throw new BadInputException("--time 0 would measure nothing. Give a time such as 500ms.");
        }
        return nanos;
    }

    static long seed(Request request) {
        String text = request.one("--seed").orElse(Long.toString(Payload.DEFAULT_SEED));
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException e) {
            throw new BadInputException("--seed takes a whole number such as 42, not '" + text + "'.");
        }
    }

    /** Each item is {@code axis=value}, or the bare name of a provider or an algorithm. */
    private static Key baseline(String text, List<Cell> cells) {
        List<Key> offered = cells.stream()
                .filter(cell -> cell.provider().offers(cell.algorithm()))
                .map(Cell::key)
                .toList();
        Key filter = Key.EMPTY;
        for (String item : Quantities.split("--baseline", text)) {
            String[] parts = item.split("=", 2);
            String value = parts[parts.length - 1];
            boolean provider =
                    offered.stream().anyMatch(key -> key.get(Axis.PROVIDER).equals(value));
            String axis = parts.length == 2
                    ? Names.choose("axis", parts[0], Axis.ALL, name -> name)
                    : provider ? Axis.PROVIDER : Axis.ALGORITHM;
            filter = filter.with(
                    axis, axis.equals(Axis.ALGORITHM) ? Names.algorithm(value).id() : value);
        }
        Key baseline = filter;
        if (offered.stream().noneMatch(key -> key.matches(baseline))) {
            throw new BadInputException(
                    "--baseline " + text + " is not among the cells to measure. Add it to the run, or choose another.");
        }
        return baseline;
    }
}
