package hashbench.measure;

import hashbench.result.Key;
import hashbench.result.Settings;
import java.util.List;

/** A request that has been checked and multiplied out. Nothing has been measured or written yet. */
public final class Plan {
    /** The value on the {@code jvm} and {@code jvm-args} axes when the user named none. */
    static final String DEFAULT = "default";

    private final List<String> command;
    private final Settings settings;
    private final List<Cell> cells;
    private final long memoryBytes;

    Plan(List<String> command, Settings settings, List<Cell> cells, long memoryBytes) {
        this.command = command;
        this.settings = settings;
        this.cells = cells;
        this.memoryBytes = memoryBytes;
    }

    public Settings settings() {
        return settings;
    }

    /** The cells that will get forks. */
    public List<Key> offeredKeys() {
        return offeredCells().stream().map(Cell::key).toList();
    }

    /** The most JVMs that will be alive at once. */
    public int mostLiveForks() {
        return Timetable.of(this, List.of()).stream()
                .mapToInt(group ->
                        group.cells().stream().mapToInt(Cell::processes).sum())
                .max()
                .orElse(0);
    }

    List<String> command() {
        return command;
    }

    List<Cell> cells() {
        return cells;
    }

    List<Cell> offeredCells() {
        return cells.stream()
                .filter(cell -> cell.provider().offers(cell.algorithm()))
                .toList();
    }

    /** What all live forks together may take. */
    long memoryBytes() {
        return memoryBytes;
    }
}
