package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hashbench.result.Sample;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareIT {
    @TempDir
    Path folder;

    /** No verdict is asserted, since that would be a timed test. The allocation does not depend on the machine. */
    @Test
    void twoJarsTakeTurnsAndKeccaksGarbageIn167IsSeen() throws Exception {
        Jar jar = new Jar(folder);
        Outcome outcome = jar.run(
                        "compare -a keccak256,blake3 --sizes 1MiB --forks 2 --loops 5 --warmup 0 --threshold 900% --profile --out out",
                        Jar.FILE.resolveSibling("test-jars/bcprov-jdk15on-1.66.jar"),
                        Jar.FILE.resolveSibling("test-jars/bcprov-jdk15on-1.67.jar"))
                .expect(0);
        List<Map<String, String>> verdicts = CsvRows.of(folder.resolve("out/verdicts.csv"));
        assertThat(Double.parseDouble(verdicts.get(0).get("old-allocation"))).isLessThan(1e5);
        assertThat(Double.parseDouble(verdicts.get(0).get("new-allocation"))).isBetween(20e6, 28e6);
        assertThat(verdicts.get(1)).containsEntry("verdict", "missing");
        assertThat(outcome.text()).contains("old: Bouncy Castle 1.66; new: Bouncy Castle 1.67");
        assertThat(outcome.text()).containsPattern("Garbage from .*KeccakDigest.KeccakAbsorb");
        assertThat(outcome.text()).containsPattern("In the new version, .+ makes \\d+% of the garbage");
        assertThat(folder.resolve("out/recordings/keccak256-new.jfr")).isNotEmptyFile();
        assertThat(folder.resolve("out/report.html"))
                .content()
                .doesNotContain(folder.getFileName().toString());
        List<Sample> samples = jar.result().samples();
        assertThat(samples.get(0).tookTurnsWith(samples.get(1))).isTrue();
    }

    @Test
    void aRegressionExitsWith1AndALocaleChangesNoFile() throws Exception {
        Stored stored = new Stored(folder);
        stored.csv("old.csv", "a,avgt,1,5,\"34,158821\",\"0,1\",ms/op");
        stored.csv("new.csv", "a,avgt,1,5,68.317642,0.1,ms/op");
        new Jar(folder)
                .withFlags("-Duser.language=de", "-Duser.country=DE")
                .run("compare old.csv new.csv --out out")
                .expect(1);
        assertThat(stored.column("verdicts.csv", "time-ratio")).containsExactly("2");
        assertThat(folder.resolve("out/report.md")).content().contains("| 34.2 ms | 68.3 ms | 2.00x");
    }

    @Test
    void whatJmhItselfWritesIsRead() throws Exception {
        Jar jar = new Jar(folder);
        jar.run("jmh -bm sample -f 2 -wi 0 -i 2 -r 50ms -p size=1000 -p algorithm=md5 -prof gc -rf json -rff a.json")
                .expect(0);
        jar.run("report a.json --out out").expect(0);
        assertThat(CsvRows.of(folder.resolve("out/summary.csv")))
                .extracting(row -> row.get("metric"), row -> row.get("interval"))
                .contains(
                        tuple("time", "95% over forks"), tuple("allocation", "95% over forks"), tuple("p0.50", "none"));
    }
}
