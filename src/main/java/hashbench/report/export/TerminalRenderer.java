package hashbench.report.export;

import hashbench.report.document.Document;
import hashbench.report.document.Document.Block;
import hashbench.report.document.Document.Text;
import hashbench.report.document.Section;
import hashbench.report.document.Table;
import hashbench.report.document.Table.Column;
import hashbench.report.document.Term;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** The answer as plain text: the findings first, then the tables behind them. */
public final class TerminalRenderer {
    private static final int WIDTH = 100;
    private static final int NARROWEST_PROSE = 16;

    private TerminalRenderer() {}

    public static String render(Document whole) {
        Document document = whole.answer().withNotesOnce();
        List<String> paragraphs = new ArrayList<>(List.of(lines(document.findings())));
        for (Section section : document.sections()) {
            paragraphs.add(plain(section.title()) + "\n"
                    + Words.joined(
                            "\n\n",
                            section.blocks().stream()
                                    .map(TerminalRenderer::render)
                                    .toArray(String[]::new)));
        }
        String terms = Term.usedIn(document).stream()
                .filter(Term.ESSENTIAL::contains)
                .map(Term::meaning)
                .collect(Collectors.joining(" "));
        paragraphs.add(Words.joined("\n", wrap(terms, ""), lines(document.advice())));
        paragraphs.removeIf(String::isEmpty);
        return String.join("\n\n", paragraphs) + "\n";
    }

    private static String lines(List<String> sentences) {
        return sentences.stream().map(sentence -> wrap(sentence, "")).collect(Collectors.joining("\n"));
    }

    private static String render(Block block) {
        if (!(block instanceof Text text)) {
            return block instanceof Table table ? table(table) : "";
        }
        return switch (text.role()) {
            case HEADING -> plain(text.whole()) + ":";
            case PARAGRAPH, NOTE -> wrap(text.whole(), "");
            case BULLETS ->
                text.items().stream().map(item -> "  " + wrap(item, "    ")).collect(Collectors.joining("\n"));
            case COMMAND -> "";
            case CODE -> text.items().stream().map(line -> "    " + plain(line)).collect(Collectors.joining("\n"));
        };
    }

    private static String table(Table table) {
        List<Column> columns = table.columns();
        List<Integer> widths = widths(columns);
        List<List<String>> rows = new ArrayList<>(
                List.of(table.headings(), widths.stream().map("-"::repeat).toList()));
        rows.addAll(table.rows());
        return rows.stream()
                .flatMap(row -> wrapped(row, widths))
                .map(row -> line(row, columns, widths))
                .collect(Collectors.joining("\n"));
    }

    /** Prose gives up width, the widest first, until the table fits. */
    private static List<Integer> widths(List<Column> columns) {
        List<Integer> widths = new ArrayList<>(columns.stream()
                .map(column -> column.width(TerminalRenderer::plain))
                .toList());
        for (int excess = widths.stream().mapToInt(width -> width + 2).sum() - 2 - WIDTH; excess > 0; excess--) {
            IntStream.range(0, columns.size())
                    .filter(i -> columns.get(i).prose() && widths.get(i) > NARROWEST_PROSE)
                    .boxed()
                    .max(Comparator.comparing(i -> (double) widths.get(i)
                            / Math.sqrt(
                                    String.join("", columns.get(i).entries()).length())))
                    .ifPresent(i -> widths.set(i, widths.get(i) - 1));
        }
        return widths;
    }

    /** As many lines as the row's longest entry needs. */
    private static Stream<List<String>> wrapped(List<String> row, List<Integer> widths) {
        List<List<String>> entries = IntStream.range(0, row.size())
                .mapToObj(i -> WordUtils.wrap(plain(row.get(i)), widths.get(i), "\n", true)
                        .lines()
                        .toList())
                .toList();
        return IntStream.range(0, entries.stream().mapToInt(List::size).max().orElse(0))
                .mapToObj(line -> entries.stream()
                        .map(entry -> line < entry.size() ? entry.get(line) : "")
                        .toList());
    }

    private static String line(List<String> row, List<Column> columns, List<Integer> widths) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < row.size(); i++) {
            String text = row.get(i);
            String padding = " ".repeat(widths.get(i) - text.length());
            line.append(columns.get(i).numeric() ? padding + text : text + padding)
                    .append("  ");
        }
        return line.toString().stripTrailing();
    }

    private static String wrap(String text, String indent) {
        return WordUtils.wrap(plain(text), WIDTH - indent.length(), "\n" + indent, false);
    }

    /** Our own symbols in ASCII, which every console shows, and no control characters from a user's file name. */
    private static String plain(String text) {
        return text.replace("µs", "us").replace("±", "+/-").replace("→", "->").replaceAll("\\p{Cc}", " ");
    }
}
