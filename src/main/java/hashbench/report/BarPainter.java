package hashbench.report;

import hashbench.report.Chart.Bar;
import hashbench.result.Estimate.Interval;
import java.awt.BasicStroke;
import java.awt.Color;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws bars as thick lines of an XY plot, because XChart's own horizontal bars take neither intervals nor points. */
final class BarPainter {
    private static final int AXIS_HEIGHT = 76;
    private static final int VALUE_WIDTH = 96;

    /** Two forks can give an interval many times the mean. It is cut off rather than allowed to squash the bars. */
    private static final double MAX_OVERSHOOT = 1.3;

    private BarPainter() {}

    static byte[] png(Chart.Bars chart) throws IOException {
        List<Bar> bars = chart.bars();
        int rowHeight = bars.size() <= 8 ? 54 : 32;
        Canvas canvas = new Canvas(chart, bars.size() * rowHeight + AXIS_HEIGHT);
        double highestFork = bars.stream()
                .flatMap(bar -> bar.forks().stream())
                .mapToDouble(Double::doubleValue)
                .max()
                .orElseThrow();
        double highestBound = bars.stream()
                .flatMap(bar -> bar.estimate().interval().stream())
                .mapToDouble(Interval::high)
                .max()
                .orElse(0);
        double limit = 1.02 * Math.max(highestFork, Math.min(highestBound, MAX_OVERSHOOT * highestFork));

        XYChart plot = plot(chart, limit);
        for (int row = 0; row < bars.size(); row++) {
            add(plot, bars.get(row), -row, rowHeight, limit);
        }
        int labelWidth = Math.min(
                Canvas.WIDTH / 2,
                bars.stream().mapToInt(bar -> canvas.widthOf(bar.label())).max().orElseThrow());
        canvas.paint(plot, labelWidth + Canvas.MARGIN, VALUE_WIDTH);
        for (int row = 0; row < bars.size(); row++) {
            Bar bar = bars.get(row);
            double y = plot.getScreenYFromChart(-row);
            canvas.write(bar.label(), Canvas.LABEL_FONT, Canvas.INK, -canvas.widthOf(bar.label()), y);
            double end = Math.max(
                    Collections.max(bar.forks()),
                    bar.estimate().interval().map(Interval::high).orElse(0.0));
            canvas.write(
                    Numbers.round(bar.estimate().value()),
                    Canvas.LABEL_FONT,
                    Canvas.INK,
                    plot.getScreenXFromChart(Math.min(end, limit)) + 12,
                    y);
        }
        return canvas.png();
    }

    private static XYChart plot(Chart.Bars chart, double limit) {
        XYChart plot = Canvas.plot();
        plot.setXAxisTitle(chart.valueLabel());
        plot.setCustomXAxisTickLabelsFormatter(Numbers::tick);
        XYStyler style = plot.getStyler();
        style.setXAxisMin(0.0);
        style.setXAxisMax(limit);
        style.setYAxisMin(0.5 - chart.bars().size());
        style.setYAxisMax(0.5);
        style.setYAxisTicksVisible(false);
        style.setYAxisTitleVisible(false);
        style.setPlotGridHorizontalLinesVisible(false);
        style.setPlotTicksMarksVisible(false);
        style.setPlotContentSize(0.98);
        style.setXAxisTickMarkSpacingHint(110);
        style.setMarkerSize(6);
        return plot;
    }

    private static void add(XYChart plot, Bar bar, double y, int rowHeight, double limit) {
        stroke(plot, "bar " + y, 0, bar.estimate().value(), y, Palette.colour(bar.colour()), rowHeight * 0.66f);
        bar.estimate()
                .interval()
                .ifPresent(range -> stroke(
                        plot,
                        "interval " + y,
                        range.low(),
                        Math.min(range.high(), limit),
                        y + 0.12,
                        Color.BLACK,
                        2.5f));
        XYSeries dots = plot.addSeries(
                "forks " + y, bar.forks(), Collections.nCopies(bar.forks().size(), y - 0.12));
        dots.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
        dots.setMarker(SeriesMarkers.CIRCLE);
        dots.setMarkerColor(new Color(0, 0, 0, 170));
    }

    private static void stroke(XYChart plot, String name, double from, double to, double y, Color colour, float width) {
        XYSeries line = plot.addSeries(name, new double[] {from, to}, new double[] {y, y});
        line.setMarker(SeriesMarkers.NONE);
        line.setLineColor(colour);
        line.setLineStyle(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
    }
}
