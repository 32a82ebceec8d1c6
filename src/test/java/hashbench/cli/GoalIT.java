package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Fork;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs that add rounds. What they assert holds however fast the machine is. */
class GoalIT {
    @TempDir
    Path folder;

    @Test
    void aBudgetThatEndsFirstSaysSoAndALargerOneGoesOnToThePrecision() throws Exception {
        Jar jar = new Jar(folder);
        // Each hash sleeps for 10 ms, which makes the rounds alike.
        String line =
                "-a sha256 -p spy --sizes 64 --loops 10 --warmup 0 --precision 900% --out out --budget 1s --library";
        String library = "spy=" + Saboteur.pack(folder);
        jar.run(line.replace("900%", "0.1%").replace("--out out", "--out short"), library)
                .expect(0);
        assertThat(folder.resolve("short/report.md")).content().contains("The budget of 1s ended after");

        jar.run(line, library).expect(0);
        List<Fork> first = jar.result().forks();
        Outcome outcome =
                jar.run(line.replace("1s", "10min"), library, "--resume").expect(0);
        assertThat(outcome.text()).contains("every ratio is known within 900%");
        assertThat(jar.result().forks()).hasSizeBetween(2, 10).startsWith(first.toArray(Fork[]::new));
        assertThat(jar.result().setup().settings().forks())
                .isEqualTo(jar.result().forks().size());
        assertThat(jar.result().setup().command()).containsSequence("--budget", "10min");
    }
}
