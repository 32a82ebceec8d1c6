package hashbench.report;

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
import hashbench.result.AtomicFile;
import hashbench.result.Run;
import hashbench.result.compare.Comparison;
import hashbench.result.input.Input;
import hashbench.result.input.Inputs;
import hashbench.study.Attempts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A report, in every format. */
public final class Report {
    public static final String HTML = "report.html";
    public static final String VERDICTS = "verdicts.csv";
    private static final String MARKDOWN = "report.md";
    private static final String SUMMARY = "summary.csv";
    private static final String SAMPLES = "samples.csv";
    private static final String JMH = "jmh.json";
    private static final String LATEX = "tables.tex";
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
        this(Attempts.in(Inputs.of(run)), run.ranked() ? Optional.of(RunReport.of(run)) : Optional.empty());
    }

    public Report(Inputs inputs) {
        this(Attempts.in(inputs));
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
        attempts.all().forEach(attempt -> attempt.runs().forEach(run -> runs.add(new Input<>(attempt.name(), run))));
        return new Inputs(runs, inputs.imports(), inputs.skipped(), inputs.repeats(), List.of());
    }

    public Report(Comparison comparison) {
        ComparisonReport report = new ComparisonReport(comparison);
        this.inputs = comparison.inputs();
        this.page = report.page().document();
        this.markdown = report.comment().document();
        this.verdicts = VerdictFile.of(comparison);
        this.marks = List.of();
    }

    /** What to tell the user if this machine cannot draw charts. */
    public static Optional<String> chartTrouble() {
        return new Pictures(List.of(
                        new Chart.Dots("trial", "Trial", "", "", List.of(new Chart.DotRow("Trial", 0, List.of(1.0))))))
                .trouble();
    }

    /** The findings and tables for the terminal. */
    public String text() {
        return TerminalRenderer.render(page);
    }

    /** Writes the files, and returns what to tell the user if charts are missing or an earlier file was set aside. */
    public Optional<String> write(Path folder) throws IOException {
        CsvExport figures = new CsvExport(inputs);
        write(folder.resolve(SUMMARY), figures.summary());
        write(folder.resolve(SAMPLES), figures.samples());
        if (!verdicts.isEmpty()) {
            write(folder.resolve(VERDICTS), Csv.of(verdicts));
        }
        // JMH's format has no place for a second machine.
        if (inputs.runs().size() == 1
                && inputs.runs().get(0).content().ranked()
                && inputs.imports().isEmpty()) {
            write(folder.resolve(JMH), JmhExport.of(inputs.runs().get(0).content()));
        }
        Pictures pictures = new Pictures(page.charts());
        for (Picture picture : pictures.all()) {
            Path charts = Files.createDirectories(folder.resolve(Pictures.FOLDER));
            AtomicFile.write(charts.resolve(picture.name() + ".png"), picture.png());
            AtomicFile.write(charts.resolve(picture.name() + ".svg"), picture.svg());
            write(charts.resolve(picture.name() + ".csv"), ChartData.of(picture.chart()));
        }
        write(folder.resolve(MARKDOWN), MarkdownRenderer.render(markdown, pictures));
        write(folder.resolve(HTML), HtmlRenderer.render(page, pictures));
        Optional<String> setAside = marks.isEmpty() ? Optional.empty() : writeKeeping(folder, MARKS, Csv.of(marks));
        return Stream.concat(pictures.trouble().stream(), setAside.stream())
                .reduce((first, second) -> first + " " + second);
    }

    /** Writes the tables for LaTeX, and returns what to tell the user if an earlier file was set aside. */
    public Optional<String> writeLatex(Path folder) throws IOException {
        return writeKeeping(folder, LATEX, LatexRenderer.render(page));
    }

    /** People type into such a file, as a lecturer does grades. So a different one that is there stays, under another name. */
    private static Optional<String> writeKeeping(Path folder, String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Optional<String> note = Optional.empty();
        if (Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), text.getBytes(StandardCharsets.UTF_8))) {
            Path kept = Stream.iterate(1, number -> number + 1)
                    .map(number -> folder.resolve(name.replace(".", "-" + number + ".")))
                    .filter(Files::notExists)
                    .findFirst()
                    .orElseThrow();
            Files.copy(file, kept);
            note = Optional.of("Note: the earlier " + name + " is kept as " + kept + ".");
        }
        write(file, text);
        return note;
    }

    private static void write(Path file, String text) throws IOException {
        AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
    }
}
