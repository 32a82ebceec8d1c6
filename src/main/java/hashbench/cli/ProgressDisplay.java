package hashbench.cli;

import hashbench.cli.console.ProgressBar;
import hashbench.measure.Agenda;
import hashbench.measure.Engine;
import hashbench.measure.Forecast;
import hashbench.plan.Plan;
import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.result.Turn;
import hashbench.support.Words;
import hashbench.turns.Group;
import hashbench.turns.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One progress bar for all the steps of an agenda. */
final class ProgressDisplay implements Progress {
    private static final long SHOW_EVERY_NANOS = 250_000_000;

    private final List<Run> earlier;
    private final String resumeHint;
    private final Output output;
    private final ProgressBar bar;
    private final long begin = System.nanoTime();
    private final Set<String> told = new HashSet<>();

    /** For each cell of the current group, its measured turns so far. */
    private final Map<Key, Turn> measured = new HashMap<>();

    /** Of the steps after the current one. */
    private Duration later;

    private Optional<Plan> plan = Optional.empty();
    private Optional<Forecast> forecast = Optional.empty();
    private String part = "";
    private String known = "";
    private Group current = new Group(0, List.of());
    private long lastShown = begin - SHOW_EVERY_NANOS;
    private double share;

    ProgressDisplay(Agenda agenda, List<Run> earlier, String resumeHint, Output output) {
        this.earlier = earlier;
        this.resumeHint = resumeHint;
        this.output = new Output(output.err(), output.err(), false);
        this.bar = new ProgressBar(output.err());
        this.later = PlanText.durationOf(agenda, earlier);
        if (agenda.isOfStudies()) {
            PlanText.print(agenda, earlier, this.output);
        }
    }

    /** The items come in the agenda's order. */
    Progress of(Agenda.Item item) {
        later = later.minus(item.step().duration(item.runIn(earlier)));
        plan = item.step() instanceof Engine engine ? Optional.of(engine.plan()) : Optional.empty();
        part = PlanText.name(item);
        return this;
    }

    /** A plan of its own is shown only now, when it is known that it can be resumed. */
    @Override
    public void begun(Run run, List<String> notes) {
        forecast = Optional.of(new Forecast(plan.orElseThrow(), Optional.of(run)));
        known = "";
        if (part.isEmpty()) {
            PlanText.print(plan.orElseThrow(), forecast.get(), notes, output);
        } else {
            notes.stream().filter(told::add).forEach(note -> say("Warning: " + note));
        }
    }

    @Override
    public void expect(List<Group> groups) {
        forecast.orElseThrow().expect(groups);
    }

    @Override
    public void groupBegins(Group group) {
        current = group;
        inRound("starting JVMs");
    }

    @Override
    public void warmedUp() {
        inRound("warming up");
    }

    @Override
    public void measured(Key cell, Turn turn) {
        forecast.orElseThrow()
                .learn(cell, measured.merge(cell, turn, Turn::plus).nanosPerHash());
        inRound("measuring");
    }

    /** Names the cell by its hash or benchmark, and by the axes that vary. */
    @Override
    public void dropped(Gap gap) {
        forecast.orElseThrow().drop(gap.cell());
        List<String> axes = new ArrayList<>(List.of(Axis.ALGORITHM, Axis.PROVIDER, JmhRow.BENCHMARK));
        axes.addAll(Axis.varyingIn(plan.orElseThrow().offeredKeys()));
        // Otherwise it gets another try alone.
        if (!current.awaitsReview() || !gap.failed()) {
            say(Output.plain(
                    (gap.failed() ? "Failed: " : "Unsupported: ") + gap.cell().only(axes) + ": " + gap.reason() + "."));
        }
    }

    @Override
    public void groupEnded(Group group) {
        forecast.orElseThrow().ended(group);
        measured.clear();
    }

    @Override
    public void knownWithin(double halfWidth) {
        known = String.format(Locale.ROOT, ", within %.1f%% so far", 100 * halfWidth);
    }

    private void inRound(String activity) {
        if (System.nanoTime() - lastShown >= SHOW_EVERY_NANOS) {
            Settings settings = plan.orElseThrow().settings();
            String round = current.isWitness()
                    ? "a first look at each"
                    : "round " + current.round() + (settings.goal() == null ? " of " + settings.forks() : known);
            busy(round + ", " + activity, forecast.orElseThrow().duration());
        }
    }

    @Override
    public void busy(String activity, Duration left) {
        lastShown = System.nanoTime();
        Duration all = Duration.ofSeconds(Math.max(1, left.plus(later).toSeconds()));
        // A bar that moves backwards looks broken, even when the forecast has only become better.
        share = Math.max(
                share, (double) (lastShown - begin) / ((double) (lastShown - begin) + 1e9 * (double) all.toSeconds()));
        bar.show(share, Words.joined(", ", PlanText.duration(all) + " left", part, activity));
    }

    @Override
    public void interrupted() {
        say("Stopped. The finished rounds are saved. " + resumeHint);
    }

    void clear() {
        bar.clear();
    }

    private void say(String line) {
        bar.clear();
        output.err().println(line);
    }
}
