package hashbench.measure;

import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.result.Settings;
import hashbench.result.Turn;
import hashbench.turns.Group;
import hashbench.turns.Load;
import hashbench.turns.Observer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Works out how far a run is and how long it has left, and tells the listener now and then. */
final class Progress implements Observer {
    private static final long REPORT_EVERY_NANOS = 250_000_000;

    private final Forecast forecast;
    private final Listener listener;
    private final Settings settings;
    private final long begin = System.nanoTime();

    /** For each cell, its forks that have not ended. */
    private final Map<Load, Integer> forksLeft = new HashMap<>();

    /** For each cell of the current group, its measured turns so far. */
    private final Map<Key, Turn> measured = new HashMap<>();

    private Group current = new Group(0, List.of());
    private long groupBegin = begin;
    private long lastReport = begin - REPORT_EVERY_NANOS;
    private double share;
    private String known = "";

    /** What the finished groups should have taken, to scale the forecast by what they did take. */
    private double forecastSoFar;

    Progress(Forecast forecast, Settings settings, Listener listener) {
        this.forecast = forecast;
        this.listener = listener;
        this.settings = settings;
    }

    /** All that is now known to come. */
    void expect(List<Group> groups) {
        forksLeft.clear();
        groups.forEach(group -> group.cells().forEach(load -> forksLeft.merge(load, 1, Integer::sum)));
    }

    @Override
    public void groupBegins(Group group) {
        current = group;
        report("starting JVMs");
    }

    @Override
    public void groupEnded(Group group) {
        for (Load cell : group.cells()) {
            if (forksLeft.computeIfPresent(cell, (same, left) -> Math.max(0, left - 1)) != null) {
                forecastSoFar += forecast.forkNanos(cell);
            }
        }
        measured.clear();
        groupBegin = System.nanoTime();
    }

    @Override
    public void started() {
        report("starting JVMs");
    }

    @Override
    public void warmedUp() {
        report("warming up");
    }

    @Override
    public void measured(Key cell, Turn turn) {
        forecast.learn(cell, measured.merge(cell, turn, Turn::plus).nanosPerHash());
        report("measuring");
    }

    @Override
    public void dropped(Gap gap) {
        forksLeft.keySet().removeIf(load -> load.cell().equals(gap.cell()));
        // It gets another try alone.
        if (!current.awaitsReview() || !gap.failed()) {
            listener.gap(gap);
        }
    }

    @Override
    public void interrupted() {
        listener.interrupted();
    }

    /** How narrow the widest ratio's interval is by now. */
    void knownWithin(Optional<Double> halfWidth) {
        known = halfWidth
                .map(width -> String.format(Locale.ROOT, ", within %.1f%% so far", 100 * width))
                .orElse("");
    }

    /** After the last round. */
    void profiling(int done, int all) {
        Duration left = Profiling.EACH.multipliedBy(all - done);
        listener.progressed(
                shareWith(System.nanoTime(), (double) left.toNanos()),
                left,
                "profiling cell " + (done + 1) + " of " + all);
    }

    /** A bar that moves backwards looks broken, even when the forecast has only become better. */
    private double shareWith(long now, double leftNanos) {
        share = Math.max(share, (double) (now - begin) / ((double) (now - begin) + leftNanos));
        return share;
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
        double left = Math.max(1e9, Math.max(ahead * scale - (double) (now - groupBegin), (double)
                        (forecast.budgetLeft().toNanos() - (now - begin))))
                + (double) forecast.profiling().toNanos();
        listener.progressed(
                shareWith(now, left),
                Duration.ofNanos((long) left),
                (current.isWitness()
                                ? "a first look at each"
                                : "round " + current.round()
                                        + (settings.goal() == null ? " of " + settings.forks() : known))
                        + ", " + activity);
    }
}
