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
import hashbench.report.document.Term;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The whole document as one HTML file with its charts inside. The template escapes every value. */
public final class HtmlRenderer {
    /** Text that is longer gets a wider column, or a phone would break it into syllables. */
    private static final int LONG_ENTRY = 24;

    /** A page with this many open sections gets a list of contents. */
    private static final int LONG_PAGE = 5;

    /** From the first word of a verdict to its class in the template. */
    private static final Map<String, String> COLOURS = Map.of(
            "holds", "good", "same", "good", "faster", "good", "fails", "bad", "slower", "bad", "inconclusive", "open");

    private HtmlRenderer() {}

    public static String render(Document whole, Pictures pictures) throws IOException {
        Document document = whole.withNotesOnce();
        List<Map<String, Object>> sections = IntStream.range(
                        0, document.sections().size())
                .mapToObj(i -> section(i + 1, document.sections().get(i), pictures))
                .toList();
        List<Map<String, Object>> open = sections.stream()
                .filter(section -> Boolean.FALSE.equals(section.get("folded")))
                .toList();
        List<String> terms = Term.usedIn(document).stream().map(Term::meaning).toList();
        Map<String, Object> page = Map.of(
                "title",
                document.title(),
                "subtitle",
                document.subtitle(),
                "findings",
                Stream.concat(document.findings().stream(), document.advice().stream())
                        .toList(),
                "terms",
                terms.isEmpty() ? List.of() : List.of(Map.of("items", terms)),
                "contents",
                open.size() < LONG_PAGE ? List.of() : List.of(Map.of("items", open)),
                "trouble",
                pictures.trouble().stream().toList(),
                "sections",
                sections);
        try (Reader template = new InputStreamReader(
                HtmlRenderer.class.getResourceAsStream("report.html.mustache"), StandardCharsets.UTF_8)) {
            return Mustache.compiler().compile(template).execute(page);
        }
    }

    private static Map<String, Object> section(int number, Section section, Pictures pictures) {
        return Map.of(
                "number",
                number,
                "heading",
                section.title(),
                "folded",
                section.prominence() == Prominence.FOLDED,
                "blocks",
                section.blocks().stream().map(block -> block(block, pictures)).toList());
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
                        "colour",
                        table.columns().get(i).style() == Table.Style.VERDICTS
                                ? List.of(COLOURS.getOrDefault(row.get(i).split("\\W", 2)[0], "none"))
                                : List.of(),
                        "numeric",
                        table.columns().get(i).numeric(),
                        "prose",
                        !table.columns().get(i).numeric() && row.get(i).length() > LONG_ENTRY))
                .toList();
    }
}
