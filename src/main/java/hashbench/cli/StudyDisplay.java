package hashbench.cli;

import hashbench.measure.Forecast;
import hashbench.measure.Listener;
import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.study.Agenda;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Shows the plan of one or more studies, and then one progress bar for all their parts. */
final class StudyDisplay implements Listener {
    private final Agenda agenda;
    private final String resumeHint;
    private final PrintWriter err;
    private final ProgressBar bar;
    private final Set<String> told = new HashSet<>();
    private String name = "";
    private Duration done = Duration.ZERO;
    private Duration current = Duration.ZERO;

    StudyDisplay(Agenda agenda, String resumeHint, PrintWriter err) {
        this.agenda = agenda;
        this.resumeHint = resumeHint;
        this.err = err;
        this.bar = new ProgressBar(err);
    }

    static void printPlan(Agenda agenda, PrintWriter out) {
        out.println("Plan:");
        for (Agenda.Item item : agenda.items()) {
            out.println(String.format(
                    Locale.ROOT,
                    "  %-36s %9s  %s",
                    name(item),
                    PlanText.count(item.step().keys().size(), "cell"),
                    PlanText.duration(item.duration())));
            item.step().thinned().forEach(change -> out.println("    Thinned out in " + Output.plain(change)));
        }
        out.println("Duration: about " + PlanText.duration(agenda.duration()));
    }

    private static String name(Agenda.Item item) {
        return item.study().id() + "/" + item.step().part().name();
    }

    /** The items come in the agenda's order. */
    Listener begin(Agenda.Item item) {
        name = name(item);
        done = done.plus(current);
        current = item.duration();
        return this;
    }

    @Override
    public void begun(Forecast forecast, List<String> notes) {
        notes.stream().filter(told::add).forEach(note -> say("Warning: " + note));
    }

    @Override
    public void progressed(double share, Duration left, String activity) {
        Duration all = agenda.duration();
        double overall =
                ((double) done.toMillis() + share * (double) current.toMillis()) / (double) Math.max(1, all.toMillis());
        bar.show(overall, PlanText.duration(all.minus(done).minus(current).plus(left)) + " left, " + name);
    }

    @Override
    public void gap(Gap gap) {
        say(ProgressDisplay.describe(gap, List.of(Axis.SIZE, Axis.WORKLOAD, Axis.JVM_ARGS)));
    }

    @Override
    public void ended() {
        bar.clear();
    }

    @Override
    public void interrupted() {
        say(ProgressDisplay.STOPPED + resumeHint);
    }

    private void say(String line) {
        bar.clear();
        err.println(line);
    }
}
