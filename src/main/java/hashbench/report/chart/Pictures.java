package hashbench.report.chart;

import hashbench.report.document.Chart;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A document's charts as PNG, or none of them where this machine cannot draw. */
public final class Pictures {
    public static final String FOLDER = "charts";

    @SuppressWarnings("ArrayRecordComponent") // Pictures are never compared.
    public record Picture(String fileName, byte[] png) {}

    private final Map<Chart, Picture> pictures = new HashMap<>();
    private final Optional<String> trouble;

    public Pictures(List<Chart> charts) {
        this.trouble = paint(charts);
    }

    private Optional<String> paint(List<Chart> charts) {
        Map<String, Integer> counts = new HashMap<>();
        try {
            for (Chart chart : charts) {
                int number = counts.merge(chart.kind(), 1, Integer::sum);
                byte[] png = png(chart);
                pictures.put(chart, new Picture(chart.kind() + (number == 1 ? "" : "-" + number) + ".png", png));
            }
            return Optional.empty();
        } catch (IOException | RuntimeException | Error e) {
            // Without fonts or AWT's native libraries, each JDK throws something else.
            return Optional.of("Charts could not be drawn (" + e.getClass().getSimpleName()
                    + "). Install fontconfig and a font, as in `apt install fontconfig fonts-dejavu-core`.");
        }
    }

    private static byte[] png(Chart chart) throws IOException {
        if (chart instanceof Chart.Bars bars) {
            return BarPainter.png(bars);
        }
        if (chart instanceof Chart.HeatMaps maps) {
            return HeatPainter.png(maps);
        }
        return chart instanceof Chart.Dots dots ? DotPainter.png(dots) : LinePainter.png((Chart.Lines) chart);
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
