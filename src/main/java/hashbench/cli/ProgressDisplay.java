package hashbench.cli;

import hashbench.measure.Forecast;
import hashbench.measure.Listener;
import hashbench.measure.Plan;
import hashbench.result.Axis;
import hashbench.result.Gap;
import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Shows the plan, then a bar that redraws itself in a terminal, or a line for every tenth of the run elsewhere. */
final class ProgressDisplay implements Listener {
    private static final int BAR_WIDTH = 20;
    private static final int LINE_WIDTH = 78;

    private final Plan plan;
    private final String resumeHint;
    private final PrintWriter err;
    private final boolean terminal = isTerminal();
    private int tenthsShown = -1;

    ProgressDisplay(Plan plan, String resumeHint, PrintWriter err) {
        this.plan = plan;
        this.resumeHint = resumeHint;
        this.err = err;
    }

    /** Java can only tell this for standard input and output. Where Linux can tell it for standard error, that decides. */
    private static boolean isTerminal() {
        if ("dumb".equals(System.getenv("TERM"))) {
            return false;
        }
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return hasTerminalConsole();
        }
    }

    /** JDK 22 to 24 have a console even when redirected, and a new method to tell. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasTerminalConsole() {
        Console console = System.console();
        if (console == null) {
            return false;
        }
        try {
            return (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJdk) {
            return true;
        }
    }

    @Override
    public void begun(Forecast forecast, List<String> notes) {
        PlanText.print(plan, forecast, notes, err, err);
    }

    @Override
    public void progressed(double share, Duration left, String activity) {
        String status = (int) (100 * share) + "%, " + PlanText.duration(left) + " left, " + activity;
        if (terminal) {
            int filled = (int) (BAR_WIDTH * share);
            redraw("[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + status);
        } else if ((int) (10 * share) > tenthsShown) {
            tenthsShown = (int) (10 * share);
            err.println(status);
        }
    }

    @Override
    public void gap(Gap gap) {
        redraw("");
        List<String> axes = new ArrayList<>(List.of(Axis.ALGORITHM, Axis.PROVIDER));
        axes.addAll(Axis.varyingIn(plan.offeredKeys()));
        err.println((gap.failed() ? "Failed: " : "Unsupported: ") + gap.cell().only(axes) + ": " + gap.reason() + ".");
    }

    @Override
    public void ended() {
        redraw("");
    }

    @Override
    public void interrupted() {
        redraw("");
        err.println("Stopped. The finished rounds are saved. To go on: " + resumeHint);
    }

    private void redraw(String line) {
        if (terminal) {
            err.print("\r" + line + " ".repeat(Math.max(0, LINE_WIDTH - line.length())) + "\r");
            err.flush();
        }
    }
}
