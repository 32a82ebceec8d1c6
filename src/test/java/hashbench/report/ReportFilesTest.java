package hashbench.report;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.report.chart.Palette;
import hashbench.report.document.Numbers;
import hashbench.result.Axis;
import hashbench.result.Host;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.support.ShellCommand;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportFilesTest {
    @TempDir
    Path folder;

    @Test
    void theCsvFilesHaveTheContractsColumnsAndUnits() throws IOException {
        new Report(new MadeUp().cell("sha256", 4e6, 6e6, 5e6).cell("blake3", 41).run()).write(folder, true);
        String axes = "algorithm,provider,size,threads,loops,workload,payload,processes,jvm,jvm-args,";
        String cell = ",bc,1000000,1,,message,json,1,default,default,";
        assertThat(lines("summary.csv"))
                .startsWith(axes + "metric,unit,mean,low,high,forks")
                .contains("blake3" + cell + "time,ns/hash,41,,,1")
                .anyMatch(line ->
                        line.matches("sha256" + cell + "time,ns/hash,5000000,251586\\d\\.\\d*,748413\\d\\.\\d*,3"))
                .noneMatch(line -> line.contains("energy"));
        assertThat(lines("samples.csv"))
                .startsWith(axes + "round,metric,unit,value")
                .contains("sha256" + cell + "1,throughput,MB/s,250", "sha256" + cell + "3,rate,hashes/s,200");
    }

    @Test
    void usersTextStaysText() throws IOException {
        String text = "=1+1,\"<script>|[a](b)";
        new Report(new MadeUp()
                        .on(new Host(text, 2, 1 << 30, "OS", null))
                        .cell(MadeUp.key("sha256").with(Axis.JVM, text), 100, 110)
                        .run())
                .write(folder, true);
        assertThat(read("report.html")).contains("&lt;script&gt;").doesNotContain("<script>");
        assertThat(read("report.md")).contains("\\<script\\>\\|\\[a\\](b)").doesNotContain("<script>");
        assertThat(read("summary.csv")).contains(",\"'=1+1,\"\"<script>|[a](b)\",");
    }

    @Test
    void figuresForAPaperKeepTextAsText() throws IOException {
        Report report = new Report(new MadeUp()
                .cell(MadeUp.key("sha256").with(Axis.JVM, "<b>&_"), 1e6, 1e6)
                .cell("blake3", 1e3, 1e3)
                .run());
        report.write(folder, true);
        assertThat(read("charts/ranking.svg")).contains("&lt;b&gt;&amp;_", "log scale</text");
        assertThat(read("charts/ranking.csv")).startsWith("name,value,low,high").contains(",1000,1000,1000,");
        assertThat(read("tables.tex")).contains("\\toprule", "\\textless{}b\\textgreater{}\\&\\_");
    }

    @Test
    void aCommandQuotesWhatAShellWouldRun() {
        assertThat(ShellCommand.of(List.of("64,1MB", "-Da.b=c"))).endsWith(" \"64,1MB\" \"-Da.b=c\"");
        assertThat(ShellCommand.of(List.of("--sizes", "1 MiB", "--input", "it's $(x)")))
                .isEqualTo("java -jar hashbench.jar --sizes \"1 MiB\" --input 'it'\\''s $(x)'");
    }

    /** A size of 0 and intervals wider than their means have no place on logarithmic axes. */
    @Test
    void theAxesThatVaryChooseTheChartsAndAwkwardValuesAreDrawn() throws IOException {
        MadeUp run = new MadeUp();
        for (long size : new long[] {0, 1024}) {
            for (int threads : new int[] {1, 2}) {
                for (String provider : List.of("bc", "jdk")) {
                    Key cell = MadeUp.key("sha256")
                            .with(Axis.SIZE, size)
                            .with(Axis.THREADS, threads)
                            .with(Axis.PROVIDER, provider);
                    run.cell(cell, 10, 900).cell(cell.with(Axis.ALGORITHM, "md5"), 20, 30);
                }
            }
        }
        assertThat(new Report(run.run()).write(folder, true)).isEmpty();
        assertThat(folder.resolve("charts").toFile().list())
                .contains("size.png", "threads.png", "ranking.png", "ratio.png", "ranking-bare.svg")
                // The second would have the ranking's bars again.
                .doesNotContain("loops.png", "provider.png");
        assertThat(read("report.html")).contains("src=\"data:image/png").doesNotContain("http:", "https:");
        assertThat(read("report.md")).doesNotContain("NaN");
    }

    @Test
    void theTicksOfASingleBarStandBelowIt() throws IOException {
        new Report(new MadeUp().cell("blake3", 100, 101).run()).write(folder, false);
        String svg = read("charts/ranking.svg");

        // The bar is 36 high, and its name is level with its middle.
        assertThat(heightOf("0", svg) - heightOf("BLAKE3 (bc)", svg)).isGreaterThan(36);
    }

    private static double heightOf(String text, String svg) {
        return Double.parseDouble(Pattern.compile("<text[^>]*\\sy=\"([\\d.]+)\"[^>]*>" + Pattern.quote(text) + "<")
                .matcher(svg)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    @Test
    void anAlgorithmKeepsItsColourWhateverItsRivals() throws IOException {
        new Report(new MadeUp().cell("blake3", 100, 101).run()).write(folder, true);
        BufferedImage chart = ImageIO.read(folder.resolve("charts/ranking.png").toFile());
        int[] pixels = chart.getRGB(0, 0, chart.getWidth(), chart.getHeight(), null, 0, chart.getWidth());
        assertThat(Arrays.stream(pixels).distinct().toArray())
                .contains(Palette.colour(3).getRGB())
                .doesNotContain(Palette.colour(0).getRGB());
    }

    @ParameterizedTest
    @CsvSource({"41, 41.0 ns", "0.000049e6, 49.0 ns", "4260, 4.26 µs", "12345678, 12.3 ms", "2e9, 2.00 s"})
    void smallTimesAreNotRoundedAway(double nanos, String text) {
        assertThat(Numbers.time(nanos)).isEqualTo(text);
    }

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    private List<String> lines(String name) throws IOException {
        return read(name).lines().toList();
    }
}
