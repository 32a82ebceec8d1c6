package hashbench.measure;

import hashbench.measure.Timetable.Group;
import hashbench.result.Gap;
import hashbench.result.Turn;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out how far a run is and how long it has left, and tells the listener now and then. */
final class Progress {
    private static final long REPORT_EVERY_NANOS = 250_000_000;

    private final Forecast forecast;
    private final Listener listener;
    private final int rounds;
    private final long begin = System.nanoTime();

    /** For each cell, its forks that have not ended. */
    private final Map<Cell, Integer> forksLeft = new HashMap<>();

    /** For each cell of the current group, its measured turns so far. */
    private final Map<Cell, Turn> measured = new HashMap<>();

    private int round;
    private long groupBegin = begin;
    private long lastReport = begin - REPORT_EVERY_NANOS;
    private double share;

    /** What the finished groups should have taken, to scale the forecast by what they did take. */
    private double forecastSoFar;

    Progress(Forecast forecast, List<Group> groups, int rounds, Listener listener) {
        this.forecast = forecast;
        this.listener = listener;
        this.rounds = rounds;
        groups.forEach(group -> group.cells().forEach(cell -> forksLeft.merge(cell, 1, Integer::sum)));
    }

    void beginGroup(Group group) {
        round = group.round();
        report("starting JVMs");
    }

    void endGroup(Group group) {
        for (Cell cell : group.cells()) {
            if (forksLeft.computeIfPresent(cell, (same, left) -> left - 1) != null) {
                forecastSoFar += forecast.forkNanos(cell);
            }
        }
        measured.clear();
        groupBegin = System.nanoTime();
    }

    void started() {
        report("starting JVMs");
    }

    void warmedUp() {
        report("warming up");
    }

    void measured(Cell cell, Turn turn) {
        forecast.learn(cell, measured.merge(cell, turn, Turn::plus).nanosPerHash());
        report("measuring");
    }

    void dropped(Cell cell, Gap gap) {
        forksLeft.remove(cell);
        listener.gap(gap);
    }

    private void report(String activity) {
        long now = System.nanoTime();
        if (now - lastReport < REPORT_EVERY_NANOS) {
            return;
        }
        lastReport = now;
        double scale = forecastSoFar == 0 ? 1 : (double) (groupBegin - begin) / forecastSoFar;
        double ahead = forksLeft.entrySet().stream()
                .mapToDouble(entry -> forecast.forkNanos(entry.getKey()) * entry.getValue())
                .sum();
        double left = Math.max(1e9, ahead * scale - (double) (now - groupBegin));
        // A bar that moves backwards looks broken, even when the forecast has only become better.
        share = Math.max(share, (double) (now - begin) / ((double) (now - begin) + left));
        listener.progressed(share, Duration.ofNanos((long) left), "round " + round + " of " + rounds + ", " + activity);
    }
}
