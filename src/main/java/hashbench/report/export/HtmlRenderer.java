package hashbench.report.export;

import com.samskivert.mustache.Mustache;
import hashbench.report.chart.Pictures;
import hashbench.report.document.Chart;
import hashbench.report.document.Document;
import hashbench.report.document.Document.Attachment;
import hashbench.report.document.Document.Block;
import hashbench.report.document.Document.Text;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.document.Term;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** The whole document as one HTML file with its charts inside. The template escapes every value. */
public final class HtmlRenderer {
    /** Text that is longer gets a wider column, or a phone would break it into syllables. */
    private static final int LONG_ENTRY = 24;

    /** A page with this many open sections gets a list of contents. */
    private static final int LONG_PAGE = 5;

    /** From the first word of a verdict to its class in the template. */
    private static final Map<String, String> COLOURS = Map.of(
            "holds",
            "good",
            "same",
            "good",
            "faster",
            "good",
            "fails",
            "bad",
            "slower",
            "bad",
            "inconclusive",
            "open",
            "close",
            "good",
            "off",
            "open",
            "far",
            "bad");

    /** So many findings stand above the first chart, which would otherwise be pushed off the first screen. */
    private static final int FIRST_FINDINGS = 2;

    /** On a phone, each row of a table with more is a small list. */
    private static final int MAX_PHONE_COLUMNS = 3;

    /** Longer contents start closed. */
    private static final int LONG_CONTENTS = 10;

    record Page(
            Document document,
            List<Map<String, Object>> lead,
            List<String> terms,
            List<Part> open,
            List<String> trouble,
            List<Part> sections) {
        List<String> first() {
            return document.opening().stream()
                    .limit(lead.isEmpty() ? Long.MAX_VALUE : FIRST_FINDINGS)
                    .toList();
        }

        List<String> later() {
            return document.opening().stream().skip(first().size()).toList();
        }

        boolean hasContentsFirst() {
            return sections.stream().noneMatch(Part::beforeContents);
        }

        boolean hasLater() {
            return !later().isEmpty();
        }

        boolean hasShortContents() {
            return open.size() <= LONG_CONTENTS;
        }

        boolean hasTerms() {
            return !terms.isEmpty();
        }

        boolean hasContents() {
            return open.size() >= LONG_PAGE;
        }
    }

    record Part(int number, String heading, boolean folded, List<Map<String, Object>> blocks, boolean beforeContents) {}

    record Figure(String alt, String caption, String png, String forPhones) {}

    record Link(String label, String file) {}

    record Entry(String heading, String text, List<String> colour, boolean numeric, boolean prose) {}

    private HtmlRenderer() {}

    public static String render(Document whole, Pictures pictures) throws IOException {
        Document document = whole.withNotesOnce();
        Map<Attachment, String> files = document.attachments();
        // A short first section with a chart, such as a question to a class, is itself the first screen.
        boolean opensWithChart = document.sections().stream().limit(1).anyMatch(HtmlRenderer::isAllAboutAChart);
        Optional<Chart> lead = document.sections().stream()
                .filter(section -> !opensWithChart && section.prominence() != Prominence.FOLDED)
                .flatMap(section -> section.blocks().stream())
                .flatMap(block -> block instanceof Chart chart ? Stream.of(chart) : Stream.empty())
                .findFirst();
        List<Part> sections = new ArrayList<>();
        for (Section section : document.sections()) {
            List<Map<String, Object>> blocks = section.blocks().stream()
                    .filter(block -> !lead.equals(Optional.of(block)))
                    .map(block -> block instanceof Attachment file
                            ? Map.<String, Object>of("link", new Link(file.label(), String.valueOf(files.get(file))))
                            : block(block, pictures))
                    .toList();
            if (!blocks.isEmpty()) {
                sections.add(new Part(
                        sections.size() + 1,
                        section.title(),
                        section.prominence() == Prominence.FOLDED,
                        blocks,
                        opensWithChart && sections.isEmpty()));
            }
        }
        List<Part> open = sections.stream().filter(section -> !section.folded()).toList();
        List<String> terms = Term.usedIn(document).stream().map(Term::meaning).toList();
        Page page = new Page(
                document,
                lead.map(chart -> block(chart, pictures)).stream().toList(),
                terms,
                open,
                pictures.trouble().stream().toList(),
                sections);
        return Mustache.compiler()
                .withLoader(name -> new StringReader(template(name)))
                .compile(template("report"))
                .execute(page);
    }

    private static String template(String name) throws IOException {
        return IOUtils.resourceToString("/hashbench/report/export/" + name + ".html.mustache", StandardCharsets.UTF_8);
    }

    private static boolean isAllAboutAChart(Section section) {
        return section.prominence() != Prominence.FOLDED
                && section.blocks().stream().limit(2).anyMatch(Chart.class::isInstance)
                && section.blocks().stream().noneMatch(Table.class::isInstance);
    }

    /** One entry, whose name picks the part of the template. */
    private static Map<String, Object> block(Block block, Pictures pictures) {
        if (block instanceof Text text) {
            return Map.of(text.role().name(), text);
        }
        if (block instanceof Table table) {
            List<List<Entry>> rows =
                    table.rows().stream().map(row -> entries(table, row)).toList();
            return Map.of(
                    "table",
                    Map.of(
                            "headings",
                            entries(table, table.headings()),
                            "rows",
                            rows,
                            "wide",
                            table.columns().size() > MAX_PHONE_COLUMNS));
        }
        Chart chart = (Chart) block;
        Base64.Encoder text = Base64.getEncoder();
        return pictures.of(chart)
                .map(picture -> Map.<String, Object>of(
                        "chart",
                        new Figure(
                                chart.title(),
                                chart.caption(),
                                text.encodeToString(picture.png()),
                                text.encodeToString(picture.forPhones()))))
                .orElse(Map.of());
    }

    private static List<Entry> entries(Table table, List<String> row) {
        List<Entry> entries = new ArrayList<>();
        for (Table.Column column : table.columns()) {
            String text = row.get(entries.size());
            List<String> colour = column.style() == Table.Style.VERDICTS
                    ? List.of(COLOURS.getOrDefault(text.split("\\W", 2)[0], "none"))
                    : List.of();
            entries.add(new Entry(
                    column.heading(), text, colour, column.numeric(), !column.numeric() && text.length() > LONG_ENTRY));
        }
        return entries;
    }
}
