package hashbench.cli.console;

import java.io.PrintWriter;
import java.util.Locale;

/** A bar that redraws itself in a terminal, or elsewhere a line for every tenth of the work. A short run gets fewer lines. */
public final class ProgressBar {
    private static final int BAR_WIDTH = 20;
    private static final int LINE_WIDTH = 78;
    private static final long PAUSE_NANOS = 10_000_000_000L;

    private final PrintWriter err;
    private final boolean terminal = Terminal.canRedraw();
    private int tenthsShown = -1;
    private long lastLine = System.nanoTime() - PAUSE_NANOS;

    public ProgressBar(PrintWriter err) {
        this.err = err;
    }

    /** {@code share} runs from 0 to 1. */
    public void show(double share, String activity) {
        String status = (int) (100 * share) + "%, " + activity;
        if (terminal) {
            int filled = (int) (BAR_WIDTH * share);
            redraw("[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + status);
        } else if ((int) (10 * share) > tenthsShown && System.nanoTime() - lastLine >= PAUSE_NANOS) {
            lastLine = System.nanoTime();
            tenthsShown = (int) (10 * share);
            err.println(status);
        }
    }

    public void clear() {
        redraw("");
    }

    private void redraw(String line) {
        if (terminal) {
            // A line that wraps cannot be drawn over.
            err.print(String.format(Locale.ROOT, "\r%-" + LINE_WIDTH + "." + LINE_WIDTH + "s\r", line));
            err.flush();
        }
    }
}
