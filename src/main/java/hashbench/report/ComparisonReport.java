package hashbench.report;

import hashbench.report.Chart.Bar;
import hashbench.report.Document.Block;
import hashbench.report.Document.Bullets;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.compare.Change;
import hashbench.result.compare.Comparison;
import hashbench.result.compare.Verdict;
import hashbench.result.input.Input;
import java.util.ArrayList;
import java.util.List;

/** What a comparison says: as a page, and cut down to fit a comment on a pull request. */
final class ComparisonReport {
    /** With these limits the Markdown stays well under GitHub's 65,536 characters for a comment. */
    private static final int MAX_ROWS = 40;

    private static final int MAX_TEXT_LENGTH = 240;

    private final Comparison comparison;
    private final ChangeTable tables;
    private final String threshold;

    ComparisonReport(Comparison comparison) {
        this.comparison = comparison;
        this.tables = new ChangeTable(comparison);
        this.threshold = Numbers.tick(100 * comparison.threshold()) + "%";
    }

    Document page() {
        List<Section> sections = sections(true);
        if (comparison.changes().size() > MAX_ROWS) {
            sections.add(new Section(
                    "All cells",
                    Prominence.FOLDED,
                    List.of(tables.of(comparison.common()), missing(comparison.with(Verdict.MISSING)))));
        }
        for (Input<Run> input : comparison.inputs().runs()) {
            boolean apart = comparison.inputs().count() > 1;
            Run run = input.content();
            CircumstancesSections.of(run, apart ? run.setup().command() : command(run))
                    .forEach(section -> sections.add(
                            apart
                                    ? new Section(
                                            section.title() + ": " + input.name(), Prominence.FOLDED, section.blocks())
                                    : section));
        }
        return document(sections);
    }

    /** The run stored the two jars as libraries. This is what the user typed. */
    private List<String> command(Run run) {
        List<String> arguments = new ArrayList<>(
                List.of("compare", comparison.oldName(), comparison.newName(), "--threshold", threshold));
        List<String> stored = run.setup().command();
        arguments.addAll(stored.subList(0, Math.max(0, stored.indexOf("--library"))));
        return arguments;
    }

    /** Without charts, whose files a comment cannot show. */
    Document comment() {
        return document(sections(false));
    }

    private Document document(List<Section> sections) {
        String where = comparison.inputs().runs().size() == 1
                ? " "
                        + RunReport.circumstances(
                                comparison.inputs().runs().get(0).content())
                : "";
        return new Document(
                "Is the new version slower?",
                brief("Old: " + comparison.oldName() + ".") + " " + brief("New: " + comparison.newName() + ".") + where,
                new ComparisonFindings(comparison, tables, threshold).sentences(),
                sections);
    }

    private List<Section> sections(boolean withChart) {
        List<Section> sections = new ArrayList<>();
        List<Change> shown = comparison.common().stream().limit(MAX_ROWS).toList();
        if (!shown.isEmpty()) {
            List<Block> blocks = new ArrayList<>(withChart ? List.of(chart(shown)) : List.of());
            blocks.add(tables.of(shown));
            blocks.add(new Text(method() + more(comparison.common())));
            blocks.addAll(Entries.legend(ChangeTable.samples(shown), "* "));
            sections.add(new Section("New against old", Prominence.ANSWER, blocks));
        }
        List<Change> missing = comparison.with(Verdict.MISSING);
        if (!missing.isEmpty()) {
            List<Block> blocks = new ArrayList<>(
                    List.of(missing(missing.stream().limit(MAX_ROWS).toList())));
            if (missing.size() > MAX_ROWS) {
                blocks.add(new Text(more(missing).strip()));
            }
            sections.add(new Section("Missing", Prominence.ANSWER, blocks));
        }
        if (!comparison.caveats().isEmpty()) {
            List<String> caveats = comparison.caveats().stream()
                    .map(caveat -> brief(Labels.capitalised(caveat)))
                    .toList();
            sections.add(0, new Section("Warnings", Prominence.PAGE, List.of(new Bullets(caveats))));
        }
        return sections;
    }

    private Bullets missing(List<Change> changes) {
        return new Bullets(changes.stream()
                .map(change -> brief(tables.name(change) + ": " + change.note() + "."))
                .toList());
    }

    private static String more(List<Change> all) {
        return all.size() > MAX_ROWS
                ? " These are the first " + MAX_ROWS + " of " + all.size() + "; verdicts.csv has all."
                : "";
    }

    private String method() {
        List<Sample> samples = ChangeTable.samples(comparison.common());
        int cells = comparison.common().size();
        return "A time ratio above 1 is slower. "
                + (cells == 1
                        ? "The interval holds with 95% or more."
                        : "The intervals are widened so that all " + cells + " hold together with 95% or more.")
                + (samples.isEmpty() ? "" : " " + brief(Labels.versions(samples) + "."));
    }

    private Chart chart(List<Change> changes) {
        double upper = 1 + comparison.threshold();
        return new Chart.Bars(
                "comparison",
                "Time of new over old",
                "Black lines: interval. Upright lines: the threshold of " + threshold + " either way. Old: "
                        + comparison.oldName() + ". New: " + comparison.newName() + ".",
                "Time ratio (less is faster)",
                changes.stream()
                        .map(change -> new Bar(
                                tables.name(change) + ": " + change.verdict().id(),
                                tables.colour(change),
                                change.timeRatio().orElseThrow(),
                                List.of()))
                        .toList(),
                List.of(1 / upper, upper));
    }

    static String brief(String text) {
        return text.length() > MAX_TEXT_LENGTH ? text.substring(0, MAX_TEXT_LENGTH) + "..." : text;
    }
}
