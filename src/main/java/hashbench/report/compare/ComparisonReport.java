package hashbench.report.compare;

import hashbench.compare.Change;
import hashbench.compare.Comparison;
import hashbench.compare.Verdict;
import hashbench.input.Input;
import hashbench.report.document.Chart;
import hashbench.report.document.Chart.Bar;
import hashbench.report.document.Document;
import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section.Prominence;
import hashbench.report.grid.ApproachText;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Labels;
import hashbench.report.run.EnvironmentSections;
import hashbench.report.why.ProfileSections;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Setup.Revisions;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** What a comparison says: as a page, and cut down to fit a comment on a pull request. */
public final class ComparisonReport {
    /** With these limits the Markdown stays well under GitHub's 65,536 characters for a comment. */
    private static final int MAX_ROWS = 40;

    static final int MAX_TEXT_LENGTH = 240;

    private final Comparison comparison;
    private final ChangeTable tables;
    private final String threshold;

    public ComparisonReport(Comparison comparison) {
        this.comparison = comparison;
        this.tables = new ChangeTable(comparison);
        this.threshold = Numbers.tick(100 * comparison.threshold()) + "%";
    }

    public Page page() {
        Page page = verdicts(true);
        if (comparison.changes().size() > MAX_ROWS) {
            page.section("All cells", Prominence.FOLDED)
                    .add(tables.of(comparison.common()))
                    .bullets(missing(comparison.with(Verdict.MISSING)));
        }
        for (Input<Run> input : comparison.inputs().runs()) {
            Run run = input.content();
            Page profiles = Page.untitled();
            Labels labels = new Labels(run);
            ProfileSections sections =
                    new ProfileSections(run.samples(), sample -> labels.brief(sample.cell()), Map.of());
            sections.addTo(profiles, true);
            sections.addCurves(page);
            EnvironmentSections.addPrintouts(page, run, labels);
            page.includeFolded(
                    title -> comparison.inputs().count() > 1 ? title + ": " + input.name() : title, profiles);
            if (comparison.inputs().count() > 1) {
                Page environment = Page.untitled();
                EnvironmentSections.addTo(environment, run, run.setup().command());
                page.includeFolded(title -> title + ": " + input.name(), environment);
            } else {
                EnvironmentSections.addTo(page, run, command(run));
            }
        }
        return page;
    }

    /** The run stored two hashes as libraries. This is what the user typed. */
    private List<String> command(Run run) {
        Revisions revisions = run.setup().revisions();
        List<String> arguments = new ArrayList<>(List.of("compare"));
        arguments.addAll(
                revisions == null
                        ? List.of(comparison.oldName(), comparison.newName())
                        : List.of("--since", revisions.before()));
        arguments.addAll(List.of("--threshold", threshold));
        List<String> stored = run.setup().command();
        arguments.addAll(stored.contains("--library") ? stored.subList(0, stored.indexOf("--library")) : stored);
        return arguments;
    }

    /** Which cells may hide a regression, and what to do about it. */
    public List<String> risks() {
        return new ComparisonFindings(comparison, tables, threshold).risks();
    }

    /** Without charts, whose files a comment cannot show. */
    public Page comment() {
        return verdicts(false);
    }

    private Page verdicts(boolean withChart) {
        List<Run> runs = comparison.inputs().results().runs();
        Page page = new Page(
                "Is the new version slower?",
                Words.joined(
                        " ",
                        brief("Old: " + comparison.oldName() + "."),
                        brief("New: " + comparison.newName() + "."),
                        runs.size() == 1 ? EnvironmentSections.line(runs.get(0)) : ""));
        new ComparisonFindings(comparison, tables, threshold).sentences().forEach(page::finding);
        page.section("Warnings", Prominence.PAGE)
                .bullets(comparison.caveats().stream()
                        .map(caveat -> brief(Words.capitalised(caveat)))
                        .toList());
        List<Change> shown = comparison.common().stream().limit(MAX_ROWS).toList();
        if (!shown.isEmpty()) {
            page.section("New against old", Prominence.ANSWER)
                    .addAll(comparison.common().stream()
                            .map(change -> new Document.Ratio(
                                    change.after().orElseThrow(),
                                    change.before().orElseThrow(),
                                    Metric.TIME.id(),
                                    change.timeRatio().orElseThrow()))
                            .toList())
                    .addAll(withChart ? List.of(chart(shown)) : List.of())
                    .add(tables.of(shown))
                    .text(method() + more(comparison.common()))
                    .notes(CellText.legend(ChangeTable.samples(shown), "* "));
        }
        page.section("How they were measured", Prominence.ANSWER)
                .text(ApproachText.legend(ChangeTable.samples(shown)))
                .bullets(ApproachText.lengths(ChangeTable.samples(shown), tables::benchmark).stream()
                        .map(line -> StringUtils.abbreviateMiddle(line, "...", 3 * MAX_TEXT_LENGTH))
                        .toList());
        new WhatMoved(comparison, tables).addTo(page, withChart);
        List<Change> missing = comparison.with(Verdict.MISSING);
        page.section("Missing", Prominence.ANSWER)
                .bullets(missing(missing.stream().limit(MAX_ROWS).toList()))
                .text(more(missing).strip());
        return page;
    }

    private List<String> missing(List<Change> changes) {
        return changes.stream()
                .map(change -> brief(tables.name(change) + ": " + change.note() + "."))
                .toList();
    }

    private static String more(List<Change> all) {
        return all.size() > MAX_ROWS
                ? " These are the first " + MAX_ROWS + " of " + all.size() + "; verdicts.csv has all."
                : "";
    }

    private String method() {
        boolean ofCommits =
                comparison.results().runs().stream().anyMatch(run -> run.setup().revisions() != null);
        String versions = ofCommits
                ? "Old is " + comparison.oldName() + ". New is " + comparison.newName()
                : Labels.versions(ChangeTable.samples(comparison.common()));
        int cells = comparison.common().size();
        return "A time ratio above 1 is slower. "
                + (cells == 1
                        ? "The interval holds with 95% or more."
                        : "The intervals are widened so that all " + cells + " hold together with 95% or more.")
                + (versions.isEmpty() ? "" : " " + brief(versions + "."));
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
                                CellText.colour(change.sides().get(0)),
                                change.timeRatio().orElseThrow(),
                                List.of()))
                        .toList(),
                List.of(1 / upper, upper));
    }

    static String brief(String text) {
        return text.length() > MAX_TEXT_LENGTH ? text.substring(0, MAX_TEXT_LENGTH) + "..." : text;
    }
}
