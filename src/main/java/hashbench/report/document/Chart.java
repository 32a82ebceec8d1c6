package hashbench.report.document;

import hashbench.stats.Estimate;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;

/** What a chart shows. Drawing it is the painters' job, and may fail where there are no fonts. */
public sealed interface Chart extends Document.Block {
    /** The colour number of a bar or a line that is no measurement. */
    int GUIDE = -1;

    /** The stem of its file name. */
    String kind();

    String title();

    /** Names the providers' versions and the marks, so that the picture can stand alone on a slide. */
    String caption();

    /** The same for two charts that draw the same figures, whatever they are called and in whatever order. */
    default Object figures() {
        if (this instanceof Bars bars && bars.bars().size() > 1) {
            return bars.bars().stream()
                    .map(bar -> List.of(bar.label(), bar.estimate()))
                    .collect(Collectors.toSet());
        }
        return this instanceof Lines lines ? List.of(lines.y(), lines.lines()) : this;
    }

    /** {@code guides} are values to mark with an upright line. */
    record Bars(String kind, String title, String caption, String valueLabel, List<Bar> bars, List<Double> guides)
            implements Chart {}

    /** Ratios that must not be averaged. */
    record Dots(String kind, String title, String caption, String valueLabel, List<DotRow> rows) implements Chart {}

    /** Shares from 0 to 1. Colours are full at {@code reach} from a half. */
    record HeatMaps(String kind, String title, String caption, List<HeatMap> maps, double reach) implements Chart {}

    record HeatMap(String label, List<List<Double>> shares) {}

    record DotRow(String label, int colour, List<Double> values) {}

    /** {@code forks} are the values behind the estimate. */
    record Bar(String label, int colour, Estimate estimate, List<Double> forks) {}

    record Lines(String kind, String title, String caption, XAxis x, YAxis y, List<Line> lines, List<Mark> marks)
            implements Chart {}

    /** An upright line with a name. */
    record Mark(double x, String label) {}

    /** Ticks stand at the given values, as far as there is room. Without any, the painter chooses them. */
    record XAxis(String label, boolean logarithmic, List<Double> ticks, DoubleFunction<String> format) {}

    record YAxis(String label, boolean logarithmic) {}

    /** Lines of one colour differ in {@code variant}, which picks their dashes and markers. */
    record Line(String label, int colour, int variant, List<Point> points) {}

    record Point(double x, Estimate y) {}
}
