package hashbench.report.export;

import com.samskivert.mustache.Mustache;
import hashbench.report.chart.Pictures;
import hashbench.report.document.Chart;
import hashbench.report.document.Document;
import hashbench.report.document.Document.Block;
import hashbench.report.document.Document.Bullets;
import hashbench.report.document.Document.Command;
import hashbench.report.document.Document.Heading;
import hashbench.report.document.Document.Text;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The whole document as one HTML file with its charts inside. The template escapes every value. */
public final class HtmlRenderer {
    /** Text that is longer gets a wider column, or a phone would break it into syllables. */
    private static final int LONG_ENTRY = 30;

    private HtmlRenderer() {}

    public static String render(Document document, Pictures pictures) throws IOException {
        Map<String, Object> page = Map.of(
                "title", document.title(),
                "subtitle", document.subtitle(),
                "findings", document.findings(),
                "trouble", pictures.trouble().stream().toList(),
                "sections",
                        document.sections().stream()
                                .map(section -> section(section, pictures))
                                .toList());
        try (Reader template = new InputStreamReader(
                HtmlRenderer.class.getResourceAsStream("report.html.mustache"), StandardCharsets.UTF_8)) {
            return Mustache.compiler().compile(template).execute(page);
        }
    }

    private static Map<String, Object> section(Section section, Pictures pictures) {
        return Map.of(
                "heading", section.title(),
                "folded", section.prominence() == Prominence.FOLDED,
                "blocks",
                        section.blocks().stream()
                                .map(block -> block(block, pictures))
                                .toList());
    }

    /** One entry, whose name picks the part of the template. */
    private static Map<String, Object> block(Block block, Pictures pictures) {
        if (block instanceof Heading heading) {
            return Map.of("subheading", heading.text());
        }
        if (block instanceof Text text) {
            return Map.of("paragraph", text.text());
        }
        if (block instanceof Bullets bullets) {
            return Map.of("bullets", Map.of("items", bullets.items()));
        }
        if (block instanceof Command command) {
            return Map.of("command", command.line());
        }
        if (block instanceof Table table) {
            return Map.of(
                    "table",
                    Map.of(
                            "headings",
                            entries(table, table.headings()),
                            "rows",
                            table.rows().stream()
                                    .map(row -> Map.of("entries", entries(table, row)))
                                    .toList()));
        }
        Chart chart = (Chart) block;
        return pictures.of(chart)
                .map(picture -> Map.<String, Object>of(
                        "chart",
                        Map.of("alt", chart.title(), "png", Base64.getEncoder().encodeToString(picture.png()))))
                .orElse(Map.of());
    }

    private static List<Map<String, Object>> entries(Table table, List<String> row) {
        return IntStream.range(0, row.size())
                .mapToObj(i -> Map.<String, Object>of(
                        "text",
                        row.get(i),
                        "numeric",
                        table.columns().get(i).numeric(),
                        "prose",
                        !table.columns().get(i).numeric() && row.get(i).length() > LONG_ENTRY))
                .toList();
    }
}
