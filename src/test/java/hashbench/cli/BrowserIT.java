package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens each kind of report in headless Chromium, at the width of a phone, a laptop and a projector. */
class BrowserIT {
    private static final Path SAMPLES = Path.of("src/test/resources/hashbench/result");

    /** A window cannot be as narrow as a phone, but a frame can. */
    private static final String PAGE = """
            <!DOCTYPE html><pre id="seen"></pre><script>
            function look(frame) {
              const page = frame.contentDocument;
              page.querySelectorAll('details').forEach(folded => folded.open = true);
              const drawn = page.images.length > 0 && [...page.images].every(image => image.naturalWidth > 0);
              const fits = page.documentElement.scrollWidth <= page.documentElement.clientWidth;
              const offline = !page.querySelector('script, link, [src]:not([src^="data:"])');
              // Pictures are drawn at twice their size, and their labels with 13 pixels or more.
              const readable = [...page.images].every(image => 13 * image.width / (image.naturalWidth / 2) >= 10);
              const whole = [...page.querySelectorAll('.scroll')].every(table => table.scrollWidth <= table.clientWidth + 1);
              seen.textContent += `[${frame.title} drawn=${drawn} fits=${fits} offline=${offline} readable=${readable} whole=${whole}]`;
            }
            </script>
            """;

    @TempDir
    Path folder;

    @Test
    void everyReportShowsItsChartsAndFitsTheScreen() throws Exception {
        Optional<Path> browser = Stream.of("/usr/bin/chromium", "/usr/bin/google-chrome")
                .map(Path::of)
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(browser.isPresent(), "Chromium is not installed");
        Path run = SAMPLES.resolve("schema-1.json");
        Path study = SAMPLES.resolve("schema-1-study.json");
        Map<String, List<Object>> commands = Map.of(
                "run",
                List.of("report", run),
                "jmh",
                List.of("report", SAMPLES.resolve("jmh.json")),
                "study",
                List.of("report", study),
                "mixed",
                List.of("report", run, study, SAMPLES.resolve("schema-1-ranks.json")),
                "compare",
                List.of("compare", SAMPLES.resolve("jmh.json"), SAMPLES.resolve("jmh.json")),
                "profile",
                List.of("report", SAMPLES.resolve("schema-1-findings.json")),
                "marking",
                List.of("report", SAMPLES.resolve("schema-1-marking.json")),
                "quality",
                List.of("quality", "-a", "md5", "--samples", 256));
        StringBuilder page = new StringBuilder(PAGE);
        List<String> expected = new ArrayList<>();
        commands.forEach((name, command) -> {
            Outcome.of(Stream.concat(command.stream(), Stream.of("--out", folder.resolve(name)))
                            .toArray())
                    .expect(0);
            for (int width : List.of(360, 1280, 1920)) {
                page.append("<iframe title='%s %d' width=%d src='%s/report.html' onload='look(this)'></iframe>"
                        .formatted(name, width, width, name));
                expected.add("[" + name + " " + width + " drawn=true fits=true offline=true readable=true whole=true]");
            }
        });

        assertThat(open(browser.orElseThrow(), Files.writeString(folder.resolve("frames.html"), page)))
                .contains(expected);
    }

    private String open(Path browser, Path page) throws IOException, InterruptedException {
        Path out = folder.resolve("dom.txt");
        Path err = folder.resolve("log.txt");
        Process process = new ProcessBuilder(
                        browser.toString(),
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--allow-file-access-from-files",
                        "--user-data-dir=" + folder.resolve("profile"),
                        "--dump-dom",
                        page.toUri().toString())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        return new Jar.Running(process, out, err, Jar.PATIENCE).await().out();
    }
}
