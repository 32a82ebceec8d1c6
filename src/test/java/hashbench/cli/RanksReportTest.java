package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Axis;
import hashbench.result.Host;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Shard;
import hashbench.result.Shard.Meeting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RanksReportTest {
    private Stored stored;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        stored = new Stored(folder);
    }

    private void share(int rank, Host host) throws IOException {
        Key cell = MadeUp.key("sha256").with(Axis.SIZE, 100 * (rank + 1));
        stored.run(
                "out/rank-" + rank,
                new MadeUp()
                        .on(host)
                        .rank(new Shard(rank, 3, "plan", null, null))
                        .cell(cell, 100, 100)
                        .cell(cell.with(Axis.ALGORITHM, "blake3"), 50, 50)
                        .run());
    }

    private void together(int rank, double nanosPerHash, double span) throws IOException {
        stored.run(
                "out/rank-" + rank,
                new MadeUp()
                        .rank(new Shard(rank, 2, "plan", new Meeting("id", 0), null))
                        .span(span)
                        .cell("sha256", nanosPerHash, nanosPerHash)
                        .run());
    }

    private Outcome report() {
        return Outcome.of("report", stored.out(), "--out", stored.out());
    }

    private List<String> totalRates() throws IOException {
        return CsvRows.of(stored.out().resolve("summary.csv")).stream()
                .filter(row ->
                        "total".equals(row.get("source")) && row.get("metric").equals("rate"))
                .map(row -> row.get("mean"))
                .toList();
    }

    @Test
    void aMissingRankIsNamedUntilItHasRun() throws IOException {
        share(0, MadeUp.HOST);
        assertThat(report().expect(2).err()).contains("rank 1 is missing, rank 2 is missing");
        share(2, MadeUp.HOST);
        assertThat(report().expect(2).err()).contains("rank 1 is missing.");
        share(1, MadeUp.HOST);
        assertThat(report().expect(0).text())
                .contains("BLAKE3 (bc) is fastest from 100 B to 300 B", "Joined from 3 ranks");
    }

    @Test
    void unlikeMachinesShareNoChart() throws IOException {
        share(0, MadeUp.HOST);
        share(1, MadeUp.HOST);
        share(2, new Host("Other CPU", 2, 1, "Linux", null));
        assertThat(report().expect(0).text())
                .contains("different kinds of machine")
                .doesNotContain("Throughput by size");
    }

    @Test
    void aTotalIsAllHashesOverTheTimeBetweenTheBarriers() throws IOException {
        together(0, 100, 126);
        report().expect(2);
        assertThat(totalRates()).isEmpty();
        together(1, 120, 125);
        report().expect(0);
        assertThat(totalRates()).containsExactly("16000000");
    }

    @Test
    void ranksThatRanOneAfterTheOtherHaveNoTotal() throws IOException {
        together(0, 100, 200);
        together(1, 100, 200);
        assertThat(report().expect(0).text()).contains("overlapped too little (50%");
        assertThat(totalRates()).isEmpty();
    }
}
