package hashbench.report;

import hashbench.compare.Comparison;
import hashbench.input.Input;
import hashbench.input.Inputs;
import hashbench.report.chart.Pictures;
import hashbench.report.chart.Pictures.Picture;
import hashbench.report.compare.ComparisonReport;
import hashbench.report.document.Chart;
import hashbench.report.document.Document;
import hashbench.report.document.Page;
import hashbench.report.export.ChartData;
import hashbench.report.export.Csv;
import hashbench.report.export.CsvExport;
import hashbench.report.export.HtmlRenderer;
import hashbench.report.export.JmhExport;
import hashbench.report.export.LatexRenderer;
import hashbench.report.export.MarkdownRenderer;
import hashbench.report.export.TerminalRenderer;
import hashbench.report.export.VerdictFile;
import hashbench.report.run.RunReport;
import hashbench.report.study.Marks;
import hashbench.report.study.VerdictInputs;
import hashbench.report.study.Worksheet;
import hashbench.result.Run;
import hashbench.study.Attempts;
import hashbench.study.Study;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A report, in every format. */
public final class Report {
    public static final String HTML = "report.html";
    public static final String WORKSHEET = "worksheet.html";
    public static final String VERDICTS = "verdicts.csv";
    private static final String MARKDOWN = "report.md";
    private static final String SUMMARY = "summary.csv";
    private static final String SAMPLES = "samples.csv";
    private static final String JMH = "jmh.json";
    private static final String LATEX = "tables.tex";
    private static final String FINDINGS = "findings.csv";
    private static final String RATIOS = "ratios.csv";
    private static final String FIGURES = "figures.tex";
    private static final String MARKS = "marks.csv";

    /** The names in an output folder that {@link #write} replaces. */
    public static final List<String> NAMES = List.of(HTML, MARKDOWN, SUMMARY, SAMPLES, VERDICTS, JMH, Pictures.FOLDER);

    private final Inputs inputs;
    private final Document page;
    private final Document markdown;
    /** Empty if nothing got a verdict. */
    private final List<List<String>> verdicts;

    /** Empty unless there are hand-ins of a lab. */
    private final List<List<String>> marks;

    public Report(Run run) {
        // One rank's run is told as it stands, not as a job that lacks the others.
        this(
                new Attempts(Inputs.of("run", List.of(run))),
                run.ranked() ? Optional.of(RunReport.of(run)) : Optional.empty());
    }

    public Report(Attempts attempts) {
        this(attempts, Optional.empty());
    }

    private Report(Attempts attempts, Optional<Page> ownPage) {
        VerdictInputs judged = new VerdictInputs(attempts);
        this.inputs = underTheirNames(
                attempts,
                ownPage.isPresent() ? attempts.inputs() : attempts.inputs().withTotals());
        Marks sheet = new Marks(attempts);
        Page whole = ownPage.orElseGet(() -> MergedReport.of(attempts.inputs(), judged.pages()));
        sheet.addTo(whole);
        this.page = whole.document();
        this.marks = sheet.rows();
        this.markdown = page;
        this.verdicts = judged.verdicts();
    }

    /** With each study's runs under the name of their attempt. */
    private static Inputs underTheirNames(Attempts attempts, Inputs inputs) {
        List<Input<Run>> runs =
                new ArrayList<>(inputs.keeping(run -> run.study() == null).runs());
        Stream.concat(attempts.all().stream(), attempts.markings().stream())
                .forEach(attempt -> attempt.runs().forEach(run -> runs.add(new Input<>(attempt.name(), run))));
        return inputs.withRuns(runs);
    }

    public Report(Comparison comparison) {
        ComparisonReport report = new ComparisonReport(comparison);
        this.inputs = comparison.inputs();
        this.page = report.page().document();
        this.markdown = report.comment().document();
        this.verdicts = VerdictFile.of(comparison);
        this.marks = List.of();
    }

    /** Writes the lab's worksheet, and returns what to tell the user if an earlier one was set aside. */
    public static Optional<String> writeWorksheet(Study lab, String typed, Path folder) throws IOException {
        ReportFolder files = new ReportFolder(folder);
        files.write(
                WORKSHEET, HtmlRenderer.render(Worksheet.of(lab, typed).document(), new Pictures(List.of(), false)));
        return files.finish();
    }

    /** What to tell the user if this machine cannot draw charts. */
    public static Optional<String> chartTrouble() {
        return new Pictures(
                        List.of(new Chart.Dots(
                                "trial", "Trial", "", "", List.of(new Chart.DotRow("Trial", 0, List.of(1.0))))),
                        false)
                .trouble();
    }

    /** The findings and tables for the terminal. */
    public String text() {
        return TerminalRenderer.render(page);
    }

    /** Writes the files, and returns what to tell the user if charts are missing or an earlier file was set aside. */
    public Optional<String> write(Path folder, boolean latex) throws IOException {
        ReportFolder files = new ReportFolder(folder);
        CsvExport figures = new CsvExport(inputs);
        files.write(SUMMARY, figures.summary());
        files.write(SAMPLES, figures.samples());
        if (!verdicts.isEmpty()) {
            files.write(VERDICTS, Csv.of(verdicts));
        }
        // JMH's format has no place for a second machine.
        if (inputs.runs().size() == 1
                && inputs.runs().get(0).content().ranked()
                && inputs.imports().isEmpty()) {
            files.write(JMH, JmhExport.of(inputs.runs().get(0).content()));
        }
        Pictures pictures = new Pictures(page.charts(), latex);
        for (Picture picture : pictures.all()) {

            String name = Pictures.FOLDER + "/" + picture.name();
            files.write(name + ".png", picture.png());
            files.write(name + ".svg", picture.svg());
            files.write(name + ".csv", ChartData.of(picture.chart()));
            if (picture.bare().isPresent()) {
                files.write(
                        name + LatexRenderer.BARE + ".png", picture.bare().get().png());
                files.write(
                        name + LatexRenderer.BARE + ".svg", picture.bare().get().svg());
            }
        }
        for (Map.Entry<Document.Attachment, String> file : page.attachments().entrySet()) {
            files.write(file.getValue(), file.getKey().content());
        }
        if (!page.ratios().isEmpty()) {
            files.write(RATIOS, figures.ratios(page.ratios()));
        }
        if (figures.hasProfiles()) {
            files.write(FINDINGS, figures.findings());
        }
        files.write(MARKDOWN, MarkdownRenderer.render(markdown, pictures));
        files.write(HTML, HtmlRenderer.render(page, pictures));
        if (latex) {
            files.write(LATEX, LatexRenderer.render(page));
            files.write(FIGURES, LatexRenderer.figures(pictures));
        }
        if (!marks.isEmpty()) {
            files.write(MARKS, Csv.of(marks));
        }
        return Stream.concat(pictures.trouble().stream(), files.finish().stream())
                .reduce((first, second) -> first + " " + second);
    }
}
