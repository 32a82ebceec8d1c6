package hashbench.report;

import hashbench.report.Pictures.Picture;
import hashbench.result.AtomicFile;
import hashbench.result.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A run's report, in every format. */
public final class Report {
    public static final String HTML = "report.html";

    private static final String MARKDOWN = "report.md";
    private static final String SUMMARY = "summary.csv";
    private static final String SAMPLES = "samples.csv";

    /** The names in an output folder that {@link #write} replaces. */
    public static final List<String> NAMES = List.of(HTML, MARKDOWN, SUMMARY, SAMPLES, Pictures.FOLDER);

    private final Run run;
    private final Document document;

    public Report(Run run) {
        this.run = run;
        this.document = RunReport.of(run);
    }

    /** The tables and findings for the terminal. */
    public String text() {
        return TerminalRenderer.render(document);
    }

    /** Writes the files, and returns what to tell the user if the charts are missing from them. */
    public Optional<String> write(Path folder) throws IOException {
        write(folder.resolve(SUMMARY), CsvFiles.summary(run.samples()));
        write(folder.resolve(SAMPLES), CsvFiles.samples(run.samples()));
        Pictures pictures = new Pictures(document.charts());
        for (Picture picture : pictures.all()) {
            AtomicFile.write(
                    Files.createDirectories(folder.resolve(Pictures.FOLDER)).resolve(picture.fileName()),
                    picture.png());
        }
        write(folder.resolve(MARKDOWN), MarkdownRenderer.render(document, pictures));
        write(folder.resolve(HTML), HtmlRenderer.render(document, pictures));
        return pictures.trouble();
    }

    private static void write(Path file, String text) throws IOException {
        AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
    }
}
