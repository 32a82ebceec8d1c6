package hashbench.report.chart;

import hashbench.report.document.Chart;
import hashbench.report.document.Numbers;
import java.awt.BasicStroke;
import java.awt.Color;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** A plot with a named row for each item and values from left to right. Row r lies at y = -r. */
final class RowPlot {
    private static final int PADDING = 20;
    private static final int VALUE_WIDTH = 96;

    private final String valueLabel;
    private final List<String> labels;
    private final Canvas canvas;
    private final Scale scale;
    private final XYChart plot = Canvas.plot();

    RowPlot(Chart chart, String valueLabel, List<String> labels, Scale scale, Surface.Maker maker) throws IOException {
        this.valueLabel = valueLabel;
        this.labels = labels;
        this.scale = scale;
        this.canvas = new Canvas(chart, labels.size() * rowHeight() + PADDING + Canvas.AXIS_HEIGHT, maker);

        XYStyler style = plot.getStyler();

        style.setYAxisMin(0.5 - labels.size());
        style.setYAxisMax(0.5);

        style.setPlotContentSize(0.98);

        style.setMarkerSize(chart instanceof Chart.Dots ? 11 : 6);
        scale.ticks().forEach(tick -> upright(tick, Canvas.GRID));
    }

    int rowHeight() {
        return labels.size() <= 8 ? 54 : 32;
    }

    void stroke(double from, double to, double y, Color colour, float width) {
        line(new double[] {from, to}, new double[] {y, y}, colour, width);
    }

    /** An upright line through all rows. */
    void guide(double x) {
        upright(x, Color.DARK_GRAY);
    }

    private void upright(double x, Color colour) {
        line(new double[] {x, x}, new double[] {0.5 - labels.size(), 0.5}, colour, 1);
    }

    private void line(double[] xs, double[] ys, Color colour, float width) {
        XYSeries line =
                plot.addSeries(nextName(), Arrays.stream(xs).map(scale::place).toArray(), ys);
        line.setMarker(SeriesMarkers.NONE);
        line.setLineColor(colour);
        line.setLineStyle(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
    }

    void dots(List<Double> xs, List<Double> ys, Color colour) {
        if (!xs.isEmpty()) {
            XYSeries dots =
                    plot.addSeries(nextName(), xs.stream().map(scale::place).toList(), ys);
            dots.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
            dots.setMarker(SeriesMarkers.CIRCLE);
            dots.setMarkerColor(new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 170));
        }
    }

    private String nextName() {
        return "series " + plot.getSeriesCollection().size();
    }

    /** Paints what was added, and the rows' names. */
    void paint() {
        int labelWidth = Math.min(
                Canvas.MAX_LABEL_WIDTH,
                labels.stream().mapToInt(canvas::widthOf).max().orElseThrow());
        canvas.paint(plot, labelWidth + Canvas.MARGIN, VALUE_WIDTH);
        canvas.ticks(scale.ticks(), Numbers::tick, this::screenX, plot.getScreenYFromChart(0.5 - labels.size()));
        canvas.titleBelow(scale.title(valueLabel), plot.getScreenXFromChart(0.5));
        Map<String, String> names = canvas.shortened(labels);
        for (int row = 0; row < labels.size(); row++) {
            canvas.label(names.getOrDefault(labels.get(row), labels.get(row)), 0, plot.getScreenYFromChart(-row), true);
        }
    }

    /** After {@link #paint}: writes to the right of a value. */
    void annotate(int row, double x, String text) {
        canvas.write(text, Canvas.LABEL_FONT, Canvas.INK, screenX(x) + 12, plot.getScreenYFromChart(-row));
    }

    private double screenX(double x) {
        return plot.getScreenXFromChart(scale.place(x));
    }

    byte[] finish() throws IOException {
        return canvas.finish();
    }
}
