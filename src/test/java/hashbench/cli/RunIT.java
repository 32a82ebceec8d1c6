package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.Gap;
import hashbench.result.Metric;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Turn;
import hashbench.support.Versions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunIT {
    @TempDir
    Path folder;

    /** Turkish has its own upper-case i, and Arabic its own digits. */
    @ParameterizedTest
    @CsvSource({"tr, TR", "ar, EG"})
    void runsToAReportInAnyLocaleWithSpacesInPathsAndAStaleDisplay(String language, String country) throws Exception {
        Path home = Files.createDirectory(folder.resolve("my lab"));
        Path input = Files.writeString(home.resolve("my input.txt"), "abc");
        Outcome outcome = new Jar(home)
                .withFlags("-Duser.language=" + language, "-Duser.country=" + country, "-Djava.io.tmpdir=" + home)
                .withVariable("DISPLAY", ":97")
                .run("-a sha256 --loops 10,20 --forks 2 --warmup 0 --input", input)
                .expect(0);
        assertThat(outcome.err()).containsSubsequence("Plan: 2 cells x 2 forks", "Duration: about", "left");
        assertThat(outcome.out()).matches("\\p{ASCII}+").contains("Bouncy Castle 1.");

        Path report = Path.of(outcome.out().replaceFirst("(?s).*Report: ", "").strip());
        assertThat(report).isNotEmptyFile().startsWith(home.resolve("reports"));
        assertThat(report.resolveSibling("charts").toFile().list()).contains("loops.png", "warm-up.png");
        assertThat(Files.readAllLines(report.resolveSibling("summary.csv")).get(1))
                .matches("sha256,bc,3,1,10,message,input,1,default,default,time,ns/hash(,[0-9.]+){3},2");
        assertThat(Jar.read(report.resolveSibling(ResultFile.NAME)))
                .startsWith("{\"schema\":1,")
                .contains("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
                .doesNotContain("my lab", System.getProperty("user.home"));
    }

    @Test
    void forksTakeTurnsAndEachDoesExactlyItsLoops() throws Exception {
        Jar jar = new Jar(folder);
        jar.run(
                        "-a sha256 -p spy --sizes 64 --loops 23,40 --forks 2 --warmup 0 --out out --library",
                        "spy=" + Saboteur.pack(folder))
                .expect(0);
        List<String> log = Files.readAllLines(folder.resolve(Saboteur.LOG));
        assertThat(log.stream()
                        .collect(Collectors.groupingBy(pid -> pid, Collectors.counting()))
                        .values())
                .containsExactlyInAnyOrder(2 * 23L, 2 * 23L, 2 * 40L, 2 * 40L);
        int[] handovers = IntStream.range(1, log.size())
                .filter(i -> !log.get(i).equals(log.get(i - 1)))
                .toArray();
        assertThat(Arrays.stream(handovers)).as("never in the middle of a hash").allMatch(line -> line % 2 == 0);
        assertThat(handovers).hasSizeGreaterThan(10);

        if (OS.LINUX.isCurrentOs() && Runtime.getRuntime().availableProcessors() > 1) {
            assertThat(jar.result().forks().stream()
                            .collect(Collectors.groupingBy(
                                    Fork::round,
                                    Collectors.mapping(
                                            fork -> fork.counters().get(Fork.PINNED_CPU), Collectors.toSet())))
                            .values())
                    .as("rivals share a CPU")
                    .allSatisfy(cpus -> assertThat(cpus).hasSize(1).doesNotContainNull());
        }

        // Each hash sleeps for 10 ms, so this bound holds on any machine unless a time is divided wrongly.
        assertThat(jar.result().samples()).allMatch(sample -> sample.mean(Metric.TIME) >= 9e6);
        assertThat(jar.result().forks())
                .allMatch(fork -> fork.jvm().providerVersion().equals("Saboteur 0.1 from sabo teur.jar"));
    }

    @Test
    void vectorNeedsNoFlagAllocatesNothingAndIsAGapWithoutC2() throws Exception {
        Jar jar = new Jar(folder);
        jar.run(
                        "-a blake3 -p bc,jdk,vector --forks 1 --time 200ms --out out --jvm-args c2= --jvm-args c1=-XX:TieredStopAtLevel=1")
                .expect(0);
        Run run = jar.result();
        assertThat(run.gaps())
                .hasSize(3)
                .noneMatch(Gap::failed)
                .anyMatch(gap -> gap.reason().contains("C2"));
        Map<String, Sample> warm = run.samples().stream()
                .filter(sample -> sample.cell().get(Axis.JVM_ARGS).equals("c2"))
                .collect(Collectors.toMap(sample -> sample.cell().get(Axis.PROVIDER), sample -> sample));
        assertThat(warm.get("vector").forks().get(0).jvm().providerVersion()).contains("SIMD");
        assertThat(warm.get("vector").forks().get(0).measured())
                .allMatch(turn -> turn.allocatedBytes() <= Turn.ALLOCATION_NOISE_BYTES);
        assertThat(warm.get("bc").mean(Metric.ALLOCATION)).isGreaterThan(10_000);
    }

    /** Short and long messages take other paths through the vector code. One that C2 cannot make SIMD of would be a gap. */
    @Test
    void vectorHasNoGapAtAShortOrALongMessage() throws Exception {
        Jar jar = new Jar(folder);
        jar.run("-a blake3 -p vector --sizes 4KiB,256KiB --forks 1 --time 100ms --out out")
                .expect(0);
        assertThat(jar.result().gaps()).isEmpty();
        assertThat(jar.result().forks()).hasSize(2);
    }

    @Test
    void everyWorkloadIsVerifiedOnSeveralThreadsAndProcesses() throws Exception {
        Jar jar = new Jar(folder);
        jar.run(
                        "-a sha256 --workloads message,buffer,file,batch,mining --sizes 100 --threads 2 --processes 2 --loops 400"
                                + " --forks 1 --warmup 0 --schedule sequential --out out")
                .expect(0);
        assertThat(jar.result().forks())
                .hasSize(5)
                .allMatch(fork -> fork.total().hashes() == 800)
                .noneMatch(fork -> fork.counters().containsKey(Fork.PINNED_CPU));
    }

    @Test
    void theForkReportsItsOwnLibraryAndIntrinsics() throws Exception {
        Jar jar = new Jar(folder);
        jar.run(
                        "-a sha256 --loops 1 --forks 1 --warmup 0 --out out --jvm-args off=-XX:-UseSHA --jvm",
                        "same=" + System.getProperty("java.home"),
                        "--library",
                        "old=" + Jar.FILE.resolveSibling("test-jars/bcprov-jdk15on-1.66.jar"))
                .expect(0);
        assertThat(jar.result().forks())
                .allMatch(fork -> !fork.jvm().intrinsics().get("UseSHA256Intrinsics"))
                .extracting(fork -> fork.jvm().providerVersion())
                .containsExactly("Bouncy Castle " + Versions.of("bc"), "Bouncy Castle 1.66");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutFontsTheTablesAreWrittenAndOneLineSaysWhatToInstall() throws Exception {
        Path noFonts = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig></fontconfig>");
        Outcome outcome = new Jar(folder)
                .withFlags("-Duser.home=" + folder)
                .withVariable("FONTCONFIG_FILE", noFonts)
                .run("-a md5 --loops 1 --forks 1 --warmup 0 --out out")
                .expect(0);
        assertThat(outcome.err()).containsOnlyOnce("Install fontconfig");
        assertThat(folder.resolve("out/report.html"))
                .content()
                .contains("<table>")
                .doesNotContain("<img");
    }

    @Test
    void plainJmhRunsTheSameBenchmarkAndFailsWhenItDoes() throws Exception {
        String line = "jmh -f 1 -wi 0 -i 1 -r 50ms -p size=64 -p algorithm=";
        assertThat(new Jar(folder).run(line + "md5").expect(0).text())
                .containsPattern("HashBenchmark.hash md5 .* us/op");
        assertThat(new Jar(folder).run(line + "nosuch").status()).isEqualTo(3);
    }
}
