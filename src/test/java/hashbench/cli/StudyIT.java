package hashbench.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Axis;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import hashbench.study.Studies;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyIT {
    @TempDir
    Path folder;

    private List<String> verdicts(String out) throws IOException {
        return CsvRows.column(folder.resolve(out).resolve("verdicts.csv"), "verdict");
    }

    @Tag("slow")
    @Test
    void aLabAsksRunsEveryTrapResumesAndReportsTheSameAgain() throws Exception {
        Jar jar = new Jar(folder);
        Path lab = Studies.FORMAT_1.toAbsolutePath();
        Path result = folder.resolve("out/result.json");

        Jar.Running first = jar.start("lab --out out", lab);
        try (OutputStream in = first.process().getOutputStream()) {
            in.write("soon\n2,5x\n".getBytes(US_ASCII));
        }
        Jar.waitUntil(
                () -> Files.exists(result) && ResultFile.read(result).runs().size() > 1);
        first.process().destroyForcibly();
        assertThat(first.await().err()).contains("'soon' is no prediction", "Duration: about");
        Run begun = ResultFile.read(result).runs().get(0);

        assertThat(jar.run("lab --out out --resume", lab).expect(0).text()).contains("2.50x", "timed by hand (trap)");
        assertThat(folder.resolve("out/report.md")).content().contains("long start = System.currentTimeMillis();");

        List<Run> runs = ResultFile.read(result).runs();
        assertThat(runs.get(0)).isEqualTo(begun);
        assertThat(runs).extracting(run -> run.samples().size()).containsExactly(2, 7, 1, 0);
        assertThat(verdicts("out").subList(1, 3)).containsExactly("fails", "holds");
        Outcome.of("report", result, "--out", folder.resolve("again")).expect(0);
        assertThat(folder.resolve("again/verdicts.csv")).hasSameBinaryContentAs(folder.resolve("out/verdicts.csv"));
        Outcome.of("lab", lab, "--quick", "--resume", "--out", folder.resolve("out"))
                .expectRefusal("cannot resume");
    }

    @Test
    void theJarHasTheStudiesAndLabsAndKeepsTrapsOutOfPlainJmh() throws Exception {
        Jar jar = new Jar(folder);

        assertThat(jar.run("list").expect(0).out()).contains("loop-count", "green-hashing", "warmup", "simd");
        assertThat(jar.run("jmh -l").expect(0).out()).contains("HashBenchmark").doesNotContain("Trap");
        assertThat(jar.run("jmh -l DeadCodeTrap").expect(0).out()).contains("DeadCodeTrap.dropResult");
    }

    @Tag("slow")
    @Test
    void aStudyRunsWithOtherForksJvmAndLibraryAndSaysSo() throws Exception {
        Path study = Files.writeString(
                folder.resolve("study.yaml"),
                Studies.withClaim("metric: allocation, of: {provider: bc, jvm: default}, below: 1e9")
                        .replace(
                                "algorithms: [sha256, blake3, md5]",
                                "algorithms: md5, sizes: 1, time: 5ms, warmup: 0, forks: 4"));
        Object[] arguments = {
            study,
            "--library",
            "old=" + Path.of("target/test-jars/bcprov-jdk15on-1.66.jar").toAbsolutePath(),
            "--jvm",
            "then=" + System.getProperty("java.home")
        };
        Jar jar = new Jar(folder);

        jar.run("reproduce --forks 2 --quick --out out", arguments).expect(0);

        assertThat(jar.result().forks()).hasSize(2).allSatisfy(fork -> {
            assertThat(fork.jvm().providerVersion()).contains("1.66");
            assertThat(fork.cell().get(Axis.PROVIDER)).isEqualTo("old");
            assertThat(fork.cell().get(Axis.JVM)).isEqualTo("then");
        });
        assertThat(verdicts("out")).containsExactly("holds");
        assertThat(Jar.read(folder.resolve("out/report.md")).split("## How our run differs", -1)[1])
                .contains("had 2 forks", "chosen with --jvm", "named old, took the place", "--forks 2")
                .doesNotContain(System.getProperty("java.home"));
        jar.run("reproduce --forks 3 --quick --resume --out out", arguments).expectRefusal("cannot resume");

        // A library that lacks a class is bad input, as it is for run.
        Path thin = new Sources(folder)
                .hash(
                        "Thin.java",
                        "public static final String ALGORITHM = \"MD5\";",
                        "Class.forName(\"a.B\"); return m;");
        assertThat(jar.run("reproduce --forks 1 --quick --out thin", study, "--library", "thin=" + thin)
                        .expect(2)
                        .err())
                .contains("a class is missing: a.B");
    }

    @Test
    void theJarAloneExportsALabThatRunsAndNeverReplacesAnEdit() throws Exception {
        Jar jar = new Jar(folder);
        jar.run("lab timing --export mine").expect(0);
        assertThat(folder.resolve("mine/timing.yaml")).hasSameBinaryContentAs(Path.of("data/labs/timing.yaml"));
        assertThat(folder.resolve("mine/ExtraWorkTrap.java"))
                .hasSameBinaryContentAs(Path.of("src/jmh/java/hashbench/bench/ExtraWorkTrap.java"));
        Outcome.of("lab", folder.resolve("mine/timing.yaml"), "--dry-run").expect(0);

        Files.writeString(folder.resolve("mine/timing.yaml"), "edited");
        Outcome.of("lab", "timing", "--export", folder.resolve("mine")).expectRefusal("nothing was written");
        assertThat(folder.resolve("mine/timing.yaml")).hasContent("edited");
    }
}
