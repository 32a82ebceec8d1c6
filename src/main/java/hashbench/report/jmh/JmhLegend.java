package hashbench.report.jmh;

import hashbench.report.document.Numbers;
import hashbench.report.grid.Grid;
import hashbench.report.grid.Legend;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import java.util.List;

/**
 * Names the rows of a group in its chart and its table.
 *
 * @param sweep the parameter that the lines run along; empty for bars
 * @param selection says so if only some rows are drawn
 */
record JmhLegend(JmhGroup group, String sweep, String selection) implements Legend<JmhRow> {
    @Override
    public Key key(JmhRow row) {
        return row.cell();
    }

    @Override
    public String name(JmhRow row, List<String> axes) {
        return axes.equals(List.of(sweep))
                ? row.cell().get(sweep)
                : group.name(row.cell().only(axes));
    }

    @Override
    public String heading(List<String> axes) {
        return axes.equals(List.of(sweep)) ? sweep : sweep + ":";
    }

    /** Nothing says that a parameter called {@code size} is in bytes. */
    @Override
    public String tick(String axis, double value) {
        return Numbers.tick(value);
    }

    @Override
    public String caption(Grid<JmhRow> shown) {
        return selection + group.intervals();
    }
}
