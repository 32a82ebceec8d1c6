package hashbench.report;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.report.chart.Pictures;
import hashbench.report.export.MarkdownRenderer;
import hashbench.report.run.RunReport;
import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Run;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a report says of runs whose right answer is known. */
class FindingsTest {
    @Test
    void aClearWinnerIsNamedWithItsProviderAndAnExactRatio() {
        assertThat(findings(new MadeUp().cell("sha256", 200, 400, 300).cell("blake3", 100, 200, 150)))
                .containsExactly(
                        "BLAKE3 (bc) is fastest, with 2.00x the throughput of SHA-256 (bc) (95% interval 2.00 to 2.00).");
    }

    @Test
    void noiseIsTooCloseToCall() {
        assertThat(findings(new MadeUp().cell("sha256", 100, 110, 96).cell("blake3", 104, 95, 98))
                        .get(0))
                .startsWith("BLAKE3 (bc) and SHA-256 (bc) are tied for fastest, so for speed either will do.");
    }

    @Test
    void oneForkGivesNoVerdict() {
        assertThat(findings(new MadeUp().cell("sha256", 900).cell("blake3", 100))
                        .get(0))
                .contains("one fork gives no interval")
                .doesNotContain("fastest");
    }

    @Test
    void md5IsMarkedAsBrokenAndTheBestOfTheRestIsNamed() {
        List<String> findings = findings(
                new MadeUp().cell("sha256", 200, 200).cell("md5", 50, 50).cell("sha512", 100, 100));
        assertThat(findings.get(0)).startsWith("MD5 [broken] (bc) is fastest");
        assertThat(findings.get(1)).endsWith("Fastest of the rest: SHA-512 (bc).");
    }

    @Test
    void aSweepOfOneForkIsNoCloseCall() {
        MadeUp run = new MadeUp();
        for (long size : new long[] {64, 256, 1024}) {
            run.cell(MadeUp.key("sha256").with(Axis.SIZE, size), size * 20.0);
            run.cell(MadeUp.key("blake3").with(Axis.SIZE, size), size * 1.0);
        }
        assertThat(findings(run).get(0)).contains("gives no interval").doesNotContain("too close");
    }

    @Test
    void aChecksumNeverWinsWithoutItsWarning() {
        MadeUp run = new MadeUp().cell("sha256", 200, 200).cell("xxh3", 5, 5).cell("md5", 50, 50);
        assertThat(findings(run).get(0)).startsWith("XXH3 [not cryptographic] (bc) is fastest");
        assertThat(findings(run).get(1))
                .isEqualTo("A broken hash or a checksum is no choice where security matters."
                        + " Fastest of the rest: SHA-256 (bc).");

        MadeUp sweep = new MadeUp();
        for (long size : new long[] {64, 256, 1024}) {
            sweep.cell(MadeUp.key("sha256").with(Axis.SIZE, size), size * 2.0, size * 2.0);
            sweep.cell(MadeUp.key("xxh3").with(Axis.SIZE, size), size / 8.0, size / 8.0);
        }
        assertThat(findings(sweep))
                .containsExactly(
                        "XXH3 [not cryptographic] (bc) is fastest from 64 B to 1 KiB.",
                        "Leaving out checksums: SHA-256 (bc) is fastest from 64 B to 1 KiB.");
    }

    @Test
    void aSweepNamesWhereTheLeadChanges() {
        MadeUp run = new MadeUp();
        for (long size : new long[] {64, 256, 1024, 4096}) {
            run.cell(MadeUp.key("sha256").with(Axis.SIZE, size), size * 2.0, size * 2.0);
            run.cell(MadeUp.key("blake3").with(Axis.SIZE, size), size + 500.0, size + 500.0);
        }
        assertThat(findings(run))
                .containsExactly("SHA-256 (bc) is fastest from 64 B to 256 B."
                        + " The lead changes by 1 KiB: BLAKE3 (bc) is fastest from 1 KiB to 4 KiB.");
    }

    @Test
    void aProvenLoserIsNotAmongTheFastestEvenBehindANoisyLeader() {
        MadeUp run = new MadeUp();
        for (long size : new long[] {64, 4096}) {
            run.cell(MadeUp.key("sha256").with(Axis.SIZE, size), 20, 150, 100)
                    .cell(MadeUp.key("blake3").with(Axis.SIZE, size), 100, 101, 102)
                    .cell(MadeUp.key("sha512").with(Axis.SIZE, size), 120, 121, 122);
        }
        assertThat(MarkdownRenderer.render(RunReport.of(run.run()).document(), new Pictures(List.of(), false))
                        .lines()
                        .filter(line -> line.matches("\\| (64 B|4 KiB) .*BLAKE3.*")))
                .hasSize(2)
                .allSatisfy(line -> assertThat(line).contains("SHA-256").doesNotContain("SHA-512"));
    }

    @Test
    void speedUpIsOverTheBaselinesThreads() {
        Run run = new MadeUp()
                .baseline(Key.EMPTY.with(Axis.THREADS, 2))
                .cell("sha256", 4e6, 4e6)
                .cell(MadeUp.key("sha256").with(Axis.THREADS, 2), 2e6, 2e6)
                .run();
        assertThat(new Report(run).text()).containsPattern(" 1 +250 .* 0.500x");
    }

    @Test
    void aVaultIsNotNamedAfterTheInputThatOtherCellsHash() {
        Key plot = MadeUp.key("sha256").with(Axis.WORKLOAD, "plot").with(Axis.PAYLOAD, "none");
        Run run = new MadeUp().input("thesis.pdf").cell(plot, 100, 100).run();
        assertThat(new Report(run).text()).doesNotContain("thesis.pdf");
    }

    @Test
    void scalingGivesTotalRateSpeedUpAndEfficiency() {
        Run run = new MadeUp()
                .cell("sha256", 3e6, 3e6)
                .cell(MadeUp.key("sha256").with(Axis.THREADS, 2), 2e6, 2e6)
                .cell(MadeUp.key("sha256").with(Axis.THREADS, 4), 2e6, 2e6)
                .run();
        assertThat(new Report(run).text())
                .containsPattern("2 +500 \\S+ +500 \\S+ +1.50x \\(1.50 to 1.50\\) +75%\n")
                .containsPattern("4 +500 .* 38% +more than the cores");
    }

    @Test
    void anAxisThatVariesIsNeverAveragedAway() {
        Key zeros = MadeUp.key("sha256").with(Axis.PAYLOAD, "zeros");
        List<String> findings = findings(new MadeUp()
                .cell("sha256", 100, 100)
                .cell("blake3", 200, 200)
                .cell(zeros, 400, 400)
                .cell(zeros.with(Axis.ALGORITHM, "blake3"), 100, 100));
        assertThat(findings).hasSize(2);
        assertThat(findings.get(0)).startsWith("[json] SHA-256 (bc) is fastest, with 2.00x");
        assertThat(findings.get(1)).startsWith("[zeros] BLAKE3 (bc) is fastest, with 4.00x");
    }

    @Test
    void aCellThatFailedHasNoFigureEvenFromItsGoodForks() {
        Run run = new MadeUp()
                .cell("sha256", 200, 200)
                .cell("blake3", 77)
                .gap(MadeUp.key("blake3"), Gap.Kind.FAILED, "wrong digest")
                .incomplete()
                .run();
        assertThat(new Report(run).text())
                .contains("BLAKE3 (bc) failed: wrong digest.", "This run is incomplete")
                .doesNotContain("77");
    }

    private static List<String> findings(MadeUp run) {
        return RunReport.of(run.run()).document().findings();
    }
}
