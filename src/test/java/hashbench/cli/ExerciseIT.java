package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExerciseIT {
    private static final String START = "public static byte[] hash(byte[] message) {";

    @TempDir
    Path folder;

    private void handIn(String name, String source) throws Exception {
        Files.writeString(Files.createDirectories(folder.resolve("class")).resolve(name + ".java"), source);
    }

    @Test
    void theJarHasNoReferencesSourceAndRunsNothingThatIsRefused() throws Exception {
        try (ZipFile jar = new ZipFile(Jar.FILE.toFile())) {
            assertThat(jar.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.contains("usercode/reference/") && !name.endsWith("/")))
                    .isNotEmpty()
                    .allMatch(name -> name.endsWith(".class"));
        }
        handIn(
                "files",
                Files.readString(Path.of("data/labs/Vectors.java"))
                        .replace(START, "static { new java.io.File(\"ran\").mkdir(); }\n" + START));
        assertThat(new Jar(folder)
                        .run("lab vectors --solution class/files.java")
                        .expect(1)
                        .text())
                .contains("new java.io.File in line 7");
        assertThat(folder.resolve("ran")).doesNotExist();
        Outcome.of("lab", "warmup", "--solution", "x.java").expectRefusal("no code to make fast");
        Outcome.of("lab", "vectors", "--hint", 4).expectRefusal("from 1 to 3");
        Outcome.of("lab", "vectors", "--worksheet", "--out", folder).expect(0);
        assertThat(folder.resolve("worksheet.html"))
                .content()
                .contains("how many seconds does the start take")
                .doesNotContain("misses the vector", "1024");
    }

    /** The start is interpreted, and the mended one is not: no noise is as large as that. */
    @Tag("slow")
    @Test
    void eachHandInCostsOnlyItsOwnRow() throws Exception {
        String start = Files.readString(Path.of("data/labs/Unrolling.java"));
        String mended = Files.readString(Path.of("docs/scripts/MendedSha256.java"));
        handIn("broken", "class {");
        handIn("copy", mended.replace("\n", "\r\n"));
        handIn("digests", start.replace(START, START + " java.security.Security.getProviders();"));
        handIn("hangs", start.replace(START, START + " while (message.length < 9) {}"));
        handIn(
                "lazy",
                mended.replace(
                        START,
                        "static int calls; " + START
                                + " if (message.length == 16384 && calls++ > 3) return new byte[32];"));
        handIn("mended", mended);
        handIn("throws", start.replace(START, START + " if (message.length == 5) throw new Error(\"<b>\");"));
        handIn("untouched", start);
        Jar jar = new Jar(folder).patientFor(Duration.ofMinutes(5));
        Outcome outcome =
                jar.run("lab unrolling --solution class --quick --out out").expect(0);

        List<Map<String, String>> marks = CsvRows.of(folder.resolve("out/marks.csv"));
        assertThat(marks)
                .extracting(
                        row -> row.get("name"),
                        row -> row.get("correct"),
                        row -> Double.parseDouble(row.get("score")) > 0.5,
                        row -> row.get("same-source-as"))
                .containsExactly(
                        tuple("broken", "no", false, ""),
                        tuple("copy", "yes", true, "mended"),
                        tuple("digests", "no", false, ""),
                        tuple("hangs", "no", false, ""),
                        tuple("lazy", "no", false, ""),
                        tuple("mended", "yes", true, "copy"),
                        tuple("throws", "no", false, ""),
                        tuple("untouched", "yes", false, ""));
        assertThat(outcome.text()).contains("3 of 8 solutions are right").doesNotContain("mended");
        jar.run("report out --out again").expect(0);
        assertThat(folder.resolve("again/marks.csv")).hasSameBinaryContentAs(folder.resolve("out/marks.csv"));
    }

    @Tag("slow")
    @Test
    void aLecturersOwnJavaIsNamedAndItsEditsCount() throws Exception {
        Jar jar = new Jar(folder);
        jar.run("lab warmup --export mine").expect(0);
        assertThat(jar.run("lab mine/warmup.yaml --dry-run").expect(0).err()).doesNotContain("compiles and runs");
        assertThat(jar.run("lab mine/own-benchmark.yaml --quick --out bench")
                        .expect(0)
                        .err())
                .contains("compiles and runs", "Joining.java");
        assertThat(CsvRows.column(folder.resolve("bench/ratios.csv"), "baseline"))
                .containsExactly("benchmark=Joining.builder");

        Files.copy(folder.resolve("mine/Start.java"), folder.resolve("Old.java"));
        for (String name : List.of("Start.java", "Reference.java")) {
            Path file = folder.resolve("mine").resolve(name);
            Files.writeString(file, Files.readString(file).replace("int count = 0;", "int count = 1;"));
        }
        assertThat(jar.run("lab mine/own-exercise.yaml --solution Old.java --quick --out old")
                        .expect(1)
                        .text())
                .contains("for the empty message: it gave 00000000, and the right one is 00000001");
        assertThat(folder.resolve("old/Solution.java")).hasSameTextualContentAs(folder.resolve("Old.java"));

        Path benchmark = folder.resolve("mine/HashBenchmark.java");
        Files.writeString(
                benchmark,
                Files.readString(benchmark)
                        .replace("return worker.operate();", "throw new IllegalStateException(\"edited\");"));
        assertThat(jar.run("lab mine/warmup.yaml --quick --out edited")
                        .expect(3)
                        .err())
                .contains("HashBenchmark.java", "edited");
    }
}
