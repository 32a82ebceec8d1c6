package hashbench.report;

import hashbench.report.Pictures.Picture;
import hashbench.result.AtomicFile;
import hashbench.result.Run;
import hashbench.result.compare.Comparison;
import hashbench.result.input.Inputs;
import hashbench.study.Attempts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A report, in every format. */
public final class Report {
    public static final String HTML = "report.html";
    public static final String VERDICTS = "verdicts.csv";
    private static final String MARKDOWN = "report.md";
    private static final String SUMMARY = "summary.csv";
    private static final String SAMPLES = "samples.csv";
    private static final String JMH = "jmh.json";

    /** The names in an output folder that {@link #write} replaces. */
    public static final List<String> NAMES = List.of(HTML, MARKDOWN, SUMMARY, SAMPLES, VERDICTS, JMH, Pictures.FOLDER);

    private final Inputs inputs;
    private final Document page;
    private final Document markdown;
    private final Optional<List<List<String>>> verdicts;

    public Report(Run run) {
        // One rank's run is told as it stands, not as a job that lacks the others.
        this(Inputs.of(run), judged -> run.ranked() ? RunReport.of(run) : MergedReport.of(Inputs.of(run), judged));
    }

    public Report(Attempts attempts) {
        this(attempts.inputs());
    }

    public Report(Inputs inputs) {
        this(inputs.withTotals(), judged -> MergedReport.of(inputs, judged));
    }

    private Report(Inputs inputs, Function<Judged, Document> composer) {
        Judged judged = Judged.among(inputs);
        this.inputs = judged.renamed(inputs);
        this.page = composer.apply(judged);
        this.markdown = page;
        this.verdicts = judged.isEmpty() ? Optional.empty() : Optional.of(judged.verdicts());
    }

    public Report(Comparison comparison) {
        ComparisonReport report = new ComparisonReport(comparison);
        this.inputs = comparison.inputs();
        this.page = report.page();
        this.markdown = report.comment();
        this.verdicts = Optional.of(VerdictFile.of(comparison));
    }

    /** What to tell the user if this machine cannot draw charts. */
    public static Optional<String> chartTrouble() {
        return new Pictures(List.of(
                        new Chart.Dots("trial", "Trial", "", "", List.of(new Chart.DotRow("Trial", 0, List.of(1.0))))))
                .trouble();
    }

    /** The tables and findings for the terminal. */
    public String text() {
        return TerminalRenderer.render(page);
    }

    /** Writes the files, and returns what to tell the user if the charts are missing from them. */
    public Optional<String> write(Path folder) throws IOException {
        FigureFiles figures = new FigureFiles(inputs);
        write(folder.resolve(SUMMARY), figures.summary());
        write(folder.resolve(SAMPLES), figures.samples());
        if (verdicts.isPresent()) {
            write(folder.resolve(VERDICTS), Csv.of(verdicts.get()));
        }
        // JMH's format has no place for a second machine.
        if (inputs.runs().size() == 1
                && inputs.runs().get(0).content().ranked()
                && inputs.imports().isEmpty()) {
            write(folder.resolve(JMH), JmhExport.of(inputs.runs().get(0).content()));
        }
        Pictures pictures = new Pictures(page.charts());
        for (Picture picture : pictures.all()) {
            AtomicFile.write(
                    Files.createDirectories(folder.resolve(Pictures.FOLDER)).resolve(picture.fileName()),
                    picture.png());
        }
        write(folder.resolve(MARKDOWN), MarkdownRenderer.render(markdown, pictures));
        write(folder.resolve(HTML), HtmlRenderer.render(page, pictures));
        return pictures.trouble();
    }

    private static void write(Path file, String text) throws IOException {
        AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
    }
}
