package hashbench.report.export;

import hashbench.report.chart.Pictures;
import hashbench.report.document.Chart;
import hashbench.report.document.Document;
import hashbench.report.document.Document.Attachment;
import hashbench.report.document.Document.Block;
import hashbench.report.document.Document.Text;
import hashbench.report.document.Table;
import hashbench.report.document.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The whole document as GitHub's Markdown, with links to the chart files. */
public final class MarkdownRenderer {
    private MarkdownRenderer() {}

    public static String render(Document whole, Pictures pictures) {
        Document document = whole.withNotesOnce();
        List<String> paragraphs = new ArrayList<>(
                List.of("# " + escape(document.title()), escape(document.subtitle()), bullets(document.opening())));
        Map<Attachment, String> files = document.attachments();
        document.sections().forEach(section -> {
            paragraphs.add("## " + escape(section.title()));
            section.blocks()
                    .forEach(block -> paragraphs.add(
                            block instanceof Attachment file
                                    ? "[" + escape(file.label()) + "](" + files.get(file) + ")"
                                    : render(block, pictures)));
        });
        List<String> terms = Term.usedIn(document).stream().map(Term::meaning).toList();
        if (!terms.isEmpty()) {
            paragraphs.addAll(List.of("## What the words mean", bullets(terms)));
        }
        paragraphs.removeIf(String::isEmpty);
        return String.join("\n\n", paragraphs) + "\n";
    }

    private static String render(Block block, Pictures pictures) {
        if (block instanceof Text text) {
            return switch (text.role()) {
                case HEADING -> "### " + escape(text.whole());
                case PARAGRAPH, NOTE -> escape(text.whole());
                case BULLETS -> bullets(text.items());
                // Indented, because no text can close an indented block.
                case COMMAND -> text.whole().indent(4).stripTrailing();
                case CODE -> String.join("\n", text.items()).indent(4).stripTrailing();
            };
        }
        if (block instanceof Table table) {
            return table(table);
        }
        Chart chart = (Chart) block;
        return pictures.of(chart)
                .map(picture -> "![" + escape(chart.title()) + "](" + Pictures.FOLDER + "/" + picture.name() + ".png)")
                .orElse("");
    }

    private static String bullets(List<String> items) {
        return items.stream().map(item -> "- " + escape(item)).collect(Collectors.joining("\n"));
    }

    private static String table(Table table) {
        List<String> lines = new ArrayList<>();
        lines.add(row(table.headings()));
        lines.add(table.columns().stream()
                .map(column -> column.numeric() ? "---:" : "---")
                .collect(Collectors.joining("|", "|", "|")));
        table.rows().forEach(row -> lines.add(row(row)));
        return String.join("\n", lines);
    }

    private static String row(List<String> entries) {
        return entries.stream().map(MarkdownRenderer::escape).collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static String escape(String text) {
        return text.replaceAll("\\p{Cc}", " ").replaceAll("[\\\\`*_\\[\\]<>|&~$#@]", "\\\\$0");
    }
}
