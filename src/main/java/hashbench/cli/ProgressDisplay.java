package hashbench.cli;

import hashbench.cli.console.ProgressBar;
import hashbench.measure.Forecast;
import hashbench.measure.Listener;
import hashbench.measure.Plan;
import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.study.Agenda;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One progress bar for a run, or for all the parts of some studies. */
final class ProgressDisplay implements Listener {
    private final String resumeHint;
    private final PrintWriter err;
    private final ProgressBar bar;
    private final Set<String> told = new HashSet<>();

    /** A plan of its own is shown when it begins, since only then is its forecast known. */
    private Optional<Plan> plan = Optional.empty();

    private List<Key> cells = List.of();
    private String part = "";
    private Duration done = Duration.ZERO;
    private Duration current = Duration.ZERO;
    private Duration all = Duration.ZERO;

    ProgressDisplay(String resumeHint, PrintWriter err) {
        this.resumeHint = resumeHint;
        this.err = err;
        this.bar = new ProgressBar(err);
    }

    Listener of(Plan only) {
        plan = Optional.of(only);
        cells = only.offeredKeys();
        return this;
    }

    /** The items come in the agenda's order. */
    Listener of(Agenda agenda, Agenda.Item item) {
        cells = item.step().keys();
        part = PlanText.name(item);
        done = done.plus(current);
        current = item.duration();
        all = agenda.duration();
        return this;
    }

    void show(double share, String activity) {
        bar.show(share, activity);
    }

    @Override
    public void begun(Forecast forecast, List<String> notes) {
        plan.ifPresentOrElse(
                only -> PlanText.print(only, forecast, notes, new Output(err, err, false)),
                () -> notes.stream().filter(told::add).forEach(note -> say("Warning: " + note)));
    }

    @Override
    public void progressed(double share, Duration left, String activity) {
        double overall = all.isZero()
                ? share
                : ((double) done.toNanos() + share * (double) current.toNanos()) / (double) all.toNanos();
        show(
                overall,
                PlanText.duration(all.minus(done).minus(current).plus(left)) + " left, "
                        + (part.isEmpty() ? activity : part + ", " + activity));
    }

    /** Names the cell by its hash or benchmark, and by the axes that vary. */
    @Override
    public void gap(Gap gap) {
        List<String> axes = new ArrayList<>(List.of(Axis.ALGORITHM, Axis.PROVIDER, JmhRow.BENCHMARK));
        axes.addAll(Axis.varyingIn(cells, Axis.allOf(cells)));
        say(Output.plain(
                (gap.failed() ? "Failed: " : "Unsupported: ") + gap.cell().only(axes) + ": " + gap.reason() + "."));
    }

    @Override
    public void ended() {
        bar.clear();
    }

    @Override
    public void interrupted() {
        say("Stopped. The finished rounds are saved. " + resumeHint);
    }

    private void say(String line) {
        bar.clear();
        err.println(line);
    }
}
