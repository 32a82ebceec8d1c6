package hashbench.report.chart;

import hashbench.report.document.Chart;
import hashbench.support.Names;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.parsers.ParserConfigurationException;

/** A document's charts as PNG and SVG, as far as this machine can draw them. */
public final class Pictures {
    public static final String FOLDER = "charts";

    @SuppressWarnings("ArrayRecordComponent") // Pictures are never compared.
    public record Picture(String name, Chart chart, byte[] png, byte[] svg, byte[] forPhones, Optional<Bare> bare) {}

    /** Without its title and caption. */
    @SuppressWarnings("ArrayRecordComponent") // The same.
    public record Bare(byte[] png, byte[] svg) {}

    private final Map<Chart, Picture> pictures = new LinkedHashMap<>();
    private final Optional<String> trouble;

    public Pictures(List<Chart> charts, boolean alsoBare) {
        this.trouble = paint(charts, alsoBare);
    }

    private Optional<String> paint(List<Chart> charts, boolean alsoBare) {
        Map<String, Integer> counts = new HashMap<>();
        Optional<String> failure = Optional.empty();
        for (Chart chart : charts) {
            int number = counts.merge(chart.kind(), 1, Integer::sum);
            try {
                String name = Names.numbered(chart.kind(), number);
                pictures.put(
                        chart,
                        new Picture(
                                name,
                                chart,
                                draw(chart, Shape.WHOLE, Format.PNG),
                                draw(chart, Shape.WHOLE, Format.SVG),
                                draw(chart, Shape.NARROW, Format.PNG),
                                alsoBare
                                        ? Optional.of(new Bare(
                                                draw(chart, Shape.BARE, Format.PNG),
                                                draw(chart, Shape.BARE, Format.SVG)))
                                        : Optional.empty()));
            } catch (IOException | ParserConfigurationException | RuntimeException | Error e) {
                if (!(e instanceof OutOfMemoryError) && !hasFonts()) {
                    return Optional.of(
                            "Charts could not be drawn, since Java finds no font. Install fontconfig and a font, as in"
                                    + " `apt install fontconfig fonts-dejavu-core`.");
                }
                failure = Optional.of("The chart \"" + chart.title() + "\" could not be drawn. "
                        + (e instanceof OutOfMemoryError
                                ? "Allow more memory, as in java -Xmx4g -jar hashbench.jar ..."
                                : "This is a bug in hashbench (" + e.getClass().getSimpleName()
                                        + "); the tables have its figures."));
            }
        }
        return failure;
    }

    private static boolean hasFonts() {
        try {
            return new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB)
                            .createGraphics()
                            .getFontMetrics()
                            .stringWidth("x")
                    > 0;
        } catch (RuntimeException | Error e) {
            // Without fonts, or the native libraries that draw them, each JDK throws something else.
            return false;
        }
    }

    private static byte[] draw(Chart chart, Shape shape, Format format)
            throws IOException, ParserConfigurationException {
        Canvas.Painter painter;
        if (chart instanceof Chart.Bars bars) {
            painter = new RowPainter(
                    chart, bars.bars().stream().map(Chart.Bar::label).toList(), bars.valueLabel());
        } else if (chart instanceof Chart.Dots dots) {
            painter = new RowPainter(
                    chart, dots.rows().stream().map(Chart.DotRow::label).toList(), dots.valueLabel());
        } else {
            painter = chart instanceof Chart.Lines lines
                    ? new LinePainter(lines)
                    : new HeatPainter((Chart.HeatMaps) chart);
        }
        return Canvas.draw(chart, painter, shape, format);
    }

    public Optional<Picture> of(Chart chart) {
        return Optional.ofNullable(pictures.get(chart));
    }

    public Collection<Picture> all() {
        return pictures.values();
    }

    /** What to tell the user if charts are missing. */
    public Optional<String> trouble() {
        return trouble;
    }
}
