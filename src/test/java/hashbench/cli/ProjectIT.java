package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.compare.Comparison;
import hashbench.compare.Verdict;
import hashbench.result.JmhRow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

/** Projects of several modules, built by real Maven and real Gradle. */
@Tag("slow")
class ProjectIT {
    private static final String TOTAL = "Prices.total(items)";
    /** Only a planted difference of 30 times passes this threshold. */
    private static final String GATE = "compare --since main --forks 4 --threshold 200% --out ../out";

    @TempDir
    Path folder;

    private Shop shop;
    private Path temp;
    private Jar jar;

    @BeforeEach
    void prepare() throws Exception {
        shop = Shop.in(folder.resolve("a shop"));
        temp = Files.createDirectory(folder.resolve("temp"));
        jar = new Jar(folder)
                .in(shop.folder())
                .withFlags("-Djava.io.tmpdir=" + temp)
                .patientFor(Duration.ofMinutes(5));
    }

    private Map<String, Verdict> verdicts() {
        return Comparison.within(jar.result(), 2).changes().stream()
                .collect(Collectors.toMap(change -> change.cell().get(JmhRow.BENCHMARK), change -> change.verdict()));
    }

    private static List<String> cellsIn(Outcome dryRun) {
        return dryRun.expect(0)
                .out()
                .lines()
                .dropWhile(line -> !line.equals("Cells:"))
                .skip(1)
                .map(String::strip)
                .toList();
    }

    private List<Path> leftovers() throws IOException {
        try (Stream<Path> all = Files.list(temp)) {
            return all.toList();
        }
    }

    @Test
    void mavenGatesAnUncommittedChangeInASiblingModule() throws Exception {
        shop.maven("core", "bench");
        shop.benchmark("bench/src/main/java", "Total", TOTAL);
        shop.benchmark("bench/src/test/java", "Edited", "Long.reverse(items)");
        shop.benchmark("bench/src/jmh/java", "NewCall", TOTAL);
        String base = shop.branch();
        shop.benchmark(
                "bench/src/test/java", "Edited", "java.util.stream.IntStream.range(0, items).boxed().toList().size()");
        shop.benchmark("bench/src/jmh/java", "NewCall", "Prices.added()");
        String head = shop.commit();
        shop.prices(30, "public static long added() { return 1; }");
        Map<Path, Long> before = shop.state();

        Outcome outcome = jar.run(GATE + " --profile").expect(1);

        assertThat(verdicts())
                .containsEntry("shop.Total.run", Verdict.SLOWER)
                .containsEntry("shop.NewCall.run", Verdict.MISSING);
        assertThat(verdicts().get("shop.Edited.run")).isIn(Verdict.SAME, Verdict.INCONCLUSIVE);
        assertThat(outcome.text())
                .contains(base.substring(0, 12), head.substring(0, 12) + ", with uncommitted changes")
                .contains("does not compile against the old code")
                .contains("Changed files among the hot methods: " + Shop.PRICES + " (Prices.total)");
        assertThat(outcome.err()).contains("own source has changed, in Edited.java.");
        assertThat(shop.state()).isEqualTo(before);
        assertThat(leftovers()).isEmpty();
        assertThat(Path.of(System.getProperty("user.home"), ".m2/repository/hashbench/test"))
                .doesNotExist();
        assertThat(folder.resolve("out/result.json")).content().doesNotContain(folder.toString());
    }

    @Test
    void aNewModuleIsMeasuredOnTheOldSiblingsAndTheirLibraries() throws Exception {
        String library =
                "<groupId>org.bouncycastle</groupId><artifactId>bcprov-jdk15on</artifactId><version>%s</version>";
        String jmh = "<groupId>org.openjdk.jmh</groupId><artifactId>jmh-core</artifactId><version>1.37</version>";
        // The code does 30 times the work with the newer library.
        String passes =
                "public static int passes = new org.bouncycastle.jce.provider.BouncyCastleProvider().getInfo().contains(\"1.67\") ? 30 : 1;";
        shop.maven("core");
        shop.module("core", jmh, library.formatted("1.66"));
        shop.prices(1, passes);
        shop.branch();
        shop.maven("core", "bench");
        shop.module("core", jmh, library.formatted("1.67"));
        shop.benchmark(
                "bench/src/main/java",
                "Total",
                "Prices.total(items * passes); } int passes = Prices.passes; { Long.reverse(0)");

        Outcome outcome = jar.run(GATE, "bench").expect(1);

        assertThat(outcome.text())
                .contains("old has its own bcprov-jdk15on-1.66.jar; new has its own bcprov-jdk15on-1.67.jar");
    }

    @Test
    void theWrapperBuildsAndADeletedBenchmarkIsGone() throws Exception {
        shop.maven("core", "bench");
        shop.write("mvnw", "touch wrapped; exec mvn \"$@\"\n");
        shop.benchmark("bench/src/main/java", "Kept", TOTAL);
        shop.benchmark("core/src/test/java", "Deleted", TOTAL);
        shop.benchmark("extra/src/main/java", "InNoModule", TOTAL);
        Outcome first = jar.run("bench . --dry-run");
        assertThat(cellsIn(first)).containsExactlyInAnyOrder("shop.Kept.run", "shop.Deleted.run");
        assertThat(first.err()).contains("does not compile extra/src/main/java/shop/InNoModule.java");
        assertThat(shop.folder().resolve("wrapped")).exists();

        Files.delete(shop.folder().resolve("core/src/test/java/shop/Deleted.java"));
        shop.write(
                "core/src/test/java/shop/Decayed.java",
                "package shop; class Decayed { @org.openjdk.jmh.annotations.Benchmark void notPublic() {} }");
        assertThat(jar.run("bench . --dry-run").expect(2).err()).contains("should be public", "--exclude shop.Decayed");
        assertThat(cellsIn(jar.run("bench . --dry-run --exclude shop.Decayed"))).containsExactly("shop.Kept.run");
    }

    @Test
    void aFailedBuildShowsItsEndAndKeepsTheRest() throws Exception {
        shop.maven("core");
        shop.prices(1, "int broken = undefinedName;");

        Outcome outcome = jar.run("bench .").expect(2);

        assertThat(leftovers()).singleElement().satisfies(log -> {
            assertThat(log).content().contains("Scanning for projects");
            assertThat(outcome.err()).contains("undefinedName", "failed", log.toString());
        });
    }

    @Test
    void aKillLeavesTheCheckoutAsItWas() throws Exception {
        shop.benchmark("core/src/main/java", "Total", TOTAL);
        shop.branch();
        shop.write("in-the-working-tree", "");
        Map<Path, Long> before = shop.state();
        Path begun = folder.resolve("begun");
        Jar.Running running = jar.withVariable("BEGUN", begun)
                .start(
                        "compare --since main core --build",
                        "test -e in-the-working-tree || { touch \"$BEGUN\"; sleep 100; }");
        Jar.waitUntil(() -> Files.exists(begun));
        List<ProcessHandle> build = running.process().descendants().toList();

        running.process().destroy();
        running.await();

        assertThat(shop.state()).isEqualTo(before);
        assertThat(leftovers()).isEmpty();
        assertThat(build).isNotEmpty();
        Jar.waitUntil(() ->
                build.stream().allMatch(process -> process.info().command().isEmpty()));
    }

    @Test
    void gradleGatesASiblingModule() throws Exception {
        shop.gradle();
        shop.benchmark("bench/src/jmh/java", "Total", TOTAL);
        shop.benchmark("bench/src/test/java", "AmongTests", TOTAL);
        shop.branch();
        shop.prices(30, "");
        shop.commit();
        Map<Path, Long> before = shop.state();

        jar.run(GATE).expect(1);

        assertThat(verdicts())
                .isEqualTo(Map.of("shop.Total.run", Verdict.SLOWER, "shop.AmongTests.run", Verdict.SLOWER));
        assertThat(shop.state()).isEqualTo(before);
    }

    @Test
    void theWorkflowInTheDocsGatesAShallowCheckout() throws Exception {
        shop.maven("core", "bench");
        shop.benchmark("bench/src/main/java", "Total", TOTAL);
        shop.branch();
        shop.prices(30, "");
        shop.commit();
        Path checkout = folder.resolve("checkout");
        shop.git(
                "clone",
                "--quiet",
                "--depth=1",
                "--branch=work",
                shop.folder().toUri().toString(),
                checkout.toString());
        Files.createSymbolicLink(checkout.resolve("hashbench.jar"), Jar.FILE);
        Path summary = folder.resolve("summary.md");
        String workflow =
                Files.readString(Path.of("docs/projects.md")).split("```yaml\n|\n```\n\n(?=`report.md`)", -1)[1];
        Map<String, Map<String, Map<String, List<Map<String, String>>>>> parsed = new Yaml().load(workflow);
        String steps = parsed.get("jobs").get("compare").get("steps").stream()
                .filter(step -> step.containsKey("run"))
                .map(step -> step.get("run"))
                .collect(Collectors.joining("\n"));

        // The steps take no notice of the java command that follows them.
        jar.in(checkout)
                .under("bash", "-e", "-c", steps)
                .withVariable("GITHUB_BASE_REF", "main")
                .withVariable("GITHUB_STEP_SUMMARY", summary)
                .withVariable("RUNNER_TEMP", temp)
                .java()
                .await()
                .expect(1);

        assertThat(summary).content().contains("Regression: 1 of 1 cell");
    }
}
