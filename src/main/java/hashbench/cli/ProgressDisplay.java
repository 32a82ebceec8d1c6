package hashbench.cli;

import hashbench.measure.Forecast;
import hashbench.measure.Listener;
import hashbench.measure.Plan;
import hashbench.result.Axis;
import hashbench.result.Gap;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Shows a run's plan, then how far it is. */
final class ProgressDisplay implements Listener {
    static final String STOPPED = "Stopped. The finished rounds are saved. ";

    private final Plan plan;
    private final String resumeHint;
    private final PrintWriter err;
    private final ProgressBar bar;

    ProgressDisplay(Plan plan, String resumeHint, PrintWriter err) {
        this.plan = plan;
        this.resumeHint = resumeHint;
        this.err = err;
        this.bar = new ProgressBar(err);
    }

    @Override
    public void begun(Forecast forecast, List<String> notes) {
        PlanText.print(plan, forecast, notes, err, err);
    }

    @Override
    public void progressed(double share, Duration left, String activity) {
        bar.show(share, PlanText.duration(left) + " left, " + activity);
    }

    @Override
    public void gap(Gap gap) {
        bar.clear();
        err.println(describe(gap, Axis.varyingIn(plan.offeredKeys())));
    }

    /** Names the cell by its hash and by these axes. */
    static String describe(Gap gap, List<String> varying) {
        List<String> axes = new ArrayList<>(List.of(Axis.ALGORITHM, Axis.PROVIDER));
        axes.addAll(varying);
        return (gap.failed() ? "Failed: " : "Unsupported: ") + gap.cell().only(axes) + ": " + gap.reason() + ".";
    }

    @Override
    public void ended() {
        bar.clear();
    }

    @Override
    public void interrupted() {
        bar.clear();
        err.println(STOPPED + resumeHint);
    }
}
