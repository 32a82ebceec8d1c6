package hashbench.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.function.DoubleFunction;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * An XChart plot. Both of its own axes run from 0 to 1, and a {@link Scale} says where on them a value is. The text is ours: XChart
 * draws its own as outlines, which are no text in an SVG, and it searches for ticks for ever when their labels are long.
 */
record Plot(Canvas canvas, Scale x, Scale y, XYChart chart) {
    /** Around a plot: its padding, and below it the ticks and their title. */
    static final int FRAME_HEIGHT = 96;

    static final Color GRID = new Color(0xE4E4E4);

    private static final int AXIS_HEIGHT = 56;

    Plot(Canvas canvas, Scale x, Scale y, int markerSize) {
        this(canvas, x, y, new XYChart(canvas.shape().width(), canvas.shape().width()));
        XYStyler style = chart.getStyler();
        style.setChartBackgroundColor(Color.WHITE)
                .setChartTitleVisible(false)
                .setLegendVisible(false)
                .setPlotBorderVisible(false);
        style.setAxisTitlesVisible(false)
                .setAxisTicksLineVisible(false)
                .setAxisTicksVisible(false)
                .setPlotGridLinesVisible(false)
                .setPlotTicksMarksVisible(false);
        style.setXAxisMin(0.0).setXAxisMax(1.0).setYAxisMin(0.0).setYAxisMax(1.0);
        // In a plot that is lower than this, XChart tells the middle as the place of every value.
        style.setXAxisTickMarkSpacingHint(40);
        style.setPlotContentSize(0.97).setMarkerSize(markerSize);
    }

    /** Adds points that are joined by a line, and have no markers. */
    XYSeries add(List<Double> xs, List<Double> ys, Color colour, BasicStroke stroke) {
        XYSeries series = chart.addSeries(
                "series " + chart.getSeriesCollection().size(),
                xs.stream().map(x::place).toList(),
                ys.stream().map(y::place).toList());
        series.setMarker(SeriesMarkers.NONE)
                .setMarkerColor(colour)
                .setLineColor(colour)
                .setLineStyle(stroke);
        return series;
    }

    void stroke(double x1, double y1, double x2, double y2, Color colour, float width) {
        add(
                List.of(x1, x2),
                List.of(y1, y2),
                colour,
                new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
    }

    /** Paints what was added between two margins, and moves the canvas's origin to its corner. */
    void paint(int left, int right, int height) {
        canvas.graphics().translate(left, 0);
        Graphics2D own = (Graphics2D) canvas.graphics().create();
        chart.paint(own, canvas.shape().width() - left - right, height - AXIS_HEIGHT);
        own.dispose();
    }

    /** Where a value lies on the canvas, once the plot is painted. */
    double screenX(double value) {
        return chart.getScreenXFromChart(x.place(value));
    }

    double screenY(double value) {
        return chart.getScreenYFromChart(y.place(value));
    }

    /** Writes the ticks below the plot, as far as there is room, and their title. */
    void labelX(List<Double> ticks, DoubleFunction<String> format, String title) {
        int widest = canvas.widthOf(ticks.stream().map(format::apply).toList());
        double bottom = screenY(y.min());
        double taken = Double.NEGATIVE_INFINITY;
        for (double tick : ticks) {
            if (screenX(tick) - taken > widest + 8) {
                taken = screenX(tick);
                canvas.label(format.apply(tick), taken, bottom + 20, 0.5);
                canvas.graphics().setStroke(new BasicStroke(1));
                canvas.graphics().draw(new Line2D.Double(taken, bottom + 2, taken, bottom + 8));
            }
        }
        String whole = canvas.shortened(List.of(x.title(title))).get(0);
        canvas.label(
                canvas.shape().isNarrow() ? whole : x.title(title),
                canvas.shape().isNarrow() ? canvas.middle() : chart.getScreenXFromChart(0.5),
                bottom + 48,
                0.5);
    }
}
