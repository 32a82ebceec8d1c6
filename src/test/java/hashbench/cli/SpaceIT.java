package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpaceIT {
    @TempDir
    Path folder;

    private List<File> drafts() {
        return List.of(
                folder.toFile().listFiles(file -> file.getName().startsWith(".hashbench-plot-") && file.length() > 0));
    }

    /** Long enough that the hasher changes from scalar to SIMD code on the way. */
    @Test
    void aKilledPlotLeavesTheOldVaultAndTheNextClearsUp() throws Exception {
        Jar jar = new Jar(folder);
        jar.run("space plot v -k 8").expect(0);
        Jar.Running plot = jar.start("space plot v -k 24 --threads 1 --force");
        Jar.waitUntil(() -> drafts().stream().anyMatch(draft -> draft.length() > 1 << 20)
                || !plot.process().isAlive());
        plot.process().destroyForcibly().waitFor();
        assertThat(jar.run("space verify v").expect(0).out()).containsAnyOf("(k=8)", "(k=24)");
        jar.run("space plot w -k 8").expect(0);
        assertThat(drafts()).isEmpty();
    }

    @Test
    void plotAndLookUpAreVerifiedWorkloads() throws Exception {
        Jar jar = new Jar(folder);
        Outcome outcome = jar.run(
                        "-a sha256,md5 -p jdk --workloads plot,lookup -k 12 --threads 2 --loops 8192 --forks 1 --warmup 0 --out out")
                .expect(0);
        assertThat(jar.result().forks())
                .hasSize(4)
                .allMatch(fork -> fork.total().hashes() == 8192);
        assertThat(outcome.out()).contains("Records/s", "Look-ups/s");
        assertThat(outcome.err()).contains("not a Chia plot", "page cache");
    }
}
