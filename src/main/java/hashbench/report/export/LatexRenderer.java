package hashbench.report.export;

import hashbench.report.chart.Pictures;
import hashbench.report.document.Document;
import hashbench.report.document.Document.Block;
import hashbench.report.document.Document.Role;
import hashbench.report.document.Document.Text;
import hashbench.report.document.Section;
import hashbench.report.document.Table;
import hashbench.support.Names;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A document's tables, to be input into a paper. Each has its legend in its caption, so that it can be taken alone. */
public final class LatexRenderer {

    private static final String HEAD = "% Tables from hashbench. They need \\usepackage{booktabs}.\n";

    /** A float cannot break across pages. */
    private static final int MAX_ROWS = 20;

    /** LaTeX stops when too many floats wait for a place. */
    private static final int MAX_WAITING = 16;

    /** Characters of a small font in a line of the class article. */
    private static final int LINE = 88;

    private static final int MAX_LABEL_LENGTH = 50;

    /** Ends the name of a chart's file that has no title. */
    public static final String BARE = "-bare";

    private LatexRenderer() {}

    /** A float for each chart. */
    public static String figures(Pictures pictures) {
        return joined(
                "% Figures from hashbench. They need \\usepackage{graphicx}.\n",
                pictures.all().stream()
                        .map(picture -> """
\\begin{figure}[htbp]
\\centering
\\includegraphics[width=\\linewidth,height=0.8\\textheight,keepaspectratio]{%s}
\\caption{%s}
\\label{fig:%s}
\\end{figure}
""".formatted(
                                        Pictures.FOLDER + "/" + picture.name() + BARE,
                                        LatexText.of(Words.joined(
                                                " ",
                                                picture.chart().title().replaceFirst("(?<![.?])$", "."),
                                                picture.chart().caption())),
                                        picture.name()))
                        .toList());
    }

    public static String render(Document document) {
        List<String> floats = new ArrayList<>();
        document.sections().forEach(section -> addFloats(section, floats));
        return joined(HEAD, floats);
    }

    private static String joined(String head, List<String> floats) {
        StringBuilder text = new StringBuilder(head);
        for (int i = 0; i < floats.size(); i++) {
            text.append(i > 0 && i % MAX_WAITING == 0 ? "\n\\clearpage\n" : "\n")
                    .append(floats.get(i));
        }
        return text.toString();
    }

    private static void addFloats(Section section, List<String> floats) {
        String heading = "";
        List<Block> blocks = section.blocks();
        for (int i = 0; i < blocks.size(); i++) {
            if (blocks.get(i) instanceof Text next && next.role() == Role.HEADING) {
                heading = next.whole();
            } else if (blocks.get(i) instanceof Table table) {
                String title = Words.joined(": ", section.title(), heading);
                String legend = legend(blocks.subList(i, blocks.size()));
                List<List<String>> rows = table.rows();
                for (int from = 0; from < rows.size(); from += MAX_ROWS) {
                    floats.add(floatOf(
                            Words.joined(" ", title + (from == 0 ? "." : ", continued."), legend),
                            label(title, floats),
                            table,
                            rows.subList(from, Math.min(rows.size(), from + MAX_ROWS))));
                }
            }
        }
    }

    /** The text that follows a table, or the pieces of a wide one. */
    private static String legend(List<Block> blocks) {
        return blocks.stream()
                .dropWhile(Table.class::isInstance)
                .takeWhile(block -> block instanceof Text text
                        && List.of(Role.PARAGRAPH, Role.NOTE).contains(text.role()))
                .map(block -> ((Text) block).whole())
                .collect(Collectors.joining(" "));
    }

    /** From its title, so that it stays when other tables come and go. */
    private static String label(String title, List<String> earlier) {
        String stem = "tab:"
                + StringUtils.left(title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"), MAX_LABEL_LENGTH)
                        .replaceAll("^-|-$", "");
        return Stream.iterate(1, twin -> twin + 1)
                .map(twin -> Names.numbered(stem, twin))
                .filter(label -> earlier.stream().noneMatch(other -> other.contains("\\label{" + label + "}")))
                .findFirst()
                .orElseThrow();
    }

    private static String floatOf(String caption, String label, Table table, List<List<String>> rows) {
        return """
\\begin{table}[htbp]
\\centering\\footnotesize\\setlength{\\tabcolsep}{3pt}
\\caption{%s}
\\label{%s}
\\begin{tabular}{%s}
\\toprule
%s\\midrule
%s\\bottomrule
\\end{tabular}
\\end{table}
""".formatted(
                        LatexText.of(caption),
                        label,
                        layout(table),
                        row(table.headings()),
                        rows.stream().map(LatexRenderer::row).collect(Collectors.joining()));
    }

    /** In a table that is too wide for the line, the longest columns wrap. */
    private static String layout(Table table) {
        List<Integer> widths = table.columns().stream()
                .map(column -> column.width(text -> text))
                .toList();
        int widest = IntStream.iterate(LINE, most -> most > 1, most -> most - 1)
                .filter(most -> widths.stream()
                                .mapToInt(width -> Math.min(width, most) + 2)
                                .sum()
                        <= LINE)
                .findFirst()
                .orElse(1);
        String wrapping = String.format(Locale.ROOT, "p{%.2f\\linewidth}", (double) widest / LINE);
        return IntStream.range(0, widths.size())
                .mapToObj(i -> widths.get(i) > widest
                        ? wrapping
                        : table.columns().get(i).numeric() ? "r" : "l")
                .collect(Collectors.joining());
    }

    private static String row(List<String> entries) {
        return entries.stream().map(LatexText::of).collect(Collectors.joining(" & ", "", " \\\\\n"));
    }
}
