package hashbench.report.chart;

import hashbench.report.document.Chart;
import java.awt.Color;
import java.util.List;

/** One colour for each algorithm, the same in every chart of every run. */
public final class Palette {

    /**
     * Okabe and Ito's colour-blind-safe set first, then colours from Paul Tol's, then others. No 31 colours are distinct to everyone,
     * so bars and lines also carry their names.
     */
    private static final List<Integer> COLOURS = List.of(
            0x0072B2, 0xE69F00, 0x009E73, 0xD55E00, 0xCC79A7, 0x777777, 0x56B4E9, 0x332288, 0x999933, 0x117733,
            0x44AA99, 0x882255, 0xAA4499, 0xDDCC77, 0x663333, 0xCC6677, 0x225555, 0xAA7744, 0x33BBEE, 0x8877CC,
            0xEE3377, 0x666633, 0x99AA77, 0xEE7733, 0x77AADD, 0xBBCC33, 0x004488, 0x994455, 0x6699CC, 0x997700,
            0x448822);

    private Palette() {}

    public static Color colour(int number) {
        return new Color(number == Chart.GUIDE ? 0xAAAAAA : COLOURS.get(Math.floorMod(number, COLOURS.size())));
    }
}
