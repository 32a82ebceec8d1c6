package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hashbench.result.Fork;
import hashbench.result.ResultFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ClusterIT {
    private static final String LITTLE = "-a md5 --time 200ms --warmup 0 --out out";

    @TempDir
    Path folder;

    private boolean works(String... command) throws InterruptedException {
        try {
            return new ProcessBuilder(command)
                            .redirectErrorStream(true)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException notInstalled) {
            return false;
        }
    }

    @Test
    void gnuParallelSharesAPlanOutAndItsShardsDoNotMeasureAtOnce() throws Exception {
        assumeTrue(works("parallel", "--minversion", "1"), "GNU Parallel is not installed");
        Outcome outcome = new Jar(folder)
                .withVariable("PARALLEL_HOME", folder)
                .under("parallel", "--quote", "-j3", "-N0")
                .run(LITTLE + " --forks 1 --sizes 64,128 --shard auto/3 ::: a b c")
                .expect(0);
        assertThat(outcome.err()).contains("Waiting for it to finish", "this one has no share");
        Outcome.of("report", folder.resolve("out"), "--out", folder.resolve("all"))
                .expect(0);
        assertThat(CsvRows.of(folder.resolve("all/summary.csv")))
                .filteredOn(row -> row.get("metric").equals("time"))
                .extracting(row -> row.get("source") + " " + row.get("size"))
                .containsExactly("rank-0 64", "rank-1 128");
    }

    /** mpirun listens on every address, so it gets a network of its own, with only the loopback. */
    @Test
    void openMpiRanksHashTogether() throws Exception {
        assumeTrue(works("ompi_info", "--version"), "Open MPI is not installed");
        String flags = works("unshare", "-n", "true") ? "-n" : "-rn";
        assumeTrue(works("unshare", flags, "ip", "link", "set", "lo", "up"), "no network namespace can be made");
        new Jar(folder)
                .under(
                        "unshare",
                        flags,
                        "sh",
                        "-c",
                        "ip link set lo up && exec \"$@\"",
                        "sh",
                        "mpirun",
                        "--allow-run-as-root",
                        "--oversubscribe",
                        "--bind-to",
                        "none",
                        "-n",
                        "2")
                .run(LITTLE + " --forks 2 --sizes 64,128 --together")
                .expect(0);
        List<List<Fork>> ranks = Stream.of("out/rank-0", "out/rank-1")
                .map(rank -> ResultFile.read(folder.resolve(rank).resolve(ResultFile.NAME))
                        .runs()
                        .get(0)
                        .forks())
                .toList();
        assertThat(ranks.get(0)).hasSize(4);
        for (int i = 0; i < 4; i++) {
            Fork ours = ranks.get(0).get(i);
            Fork theirs = ranks.get(1).get(i);
            assertThat(ours.measured()).hasSameSizeAs(theirs.measured());
            assertThat(ours.counters().get(Fork.SPAN_NANOS))
                    .as("our barriers enclose their turns")
                    .isGreaterThan(theirs.total().nanos());
        }
        assertThat(Outcome.of("report", folder.resolve("out"), "--out", folder.resolve("all"))
                        .expect(0)
                        .text())
                .contains("totals of 2 ranks");
    }

    @Test
    void aKilledRankEndsTheOtherWithItsName() throws Exception {
        Jar jar = new Jar(folder);
        Jar.Running survivor = jar.start(LITTLE + " --forks 500 --together --shard 0/2");
        Jar.Running victim = jar.start(LITTLE + " --forks 500 --together --shard 1/2");
        try {
            Jar.waitUntil(() -> Jar.read(victim.err()).contains("Duration"));
        } finally {
            victim.process().destroyForcibly();
        }
        assertThat(survivor.await().expect(3).err()).contains("rank 1 has been silent");
    }
}
