package hashbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandInsTest {

    private static final Path FROZEN = Path.of("src/test/resources/hashbench/result/schema-1-study.json");

    @TempDir
    Path folder;

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    @Test
    void everyHandInGetsARowAndGradesAreNotLost() throws IOException {
        byte[] result = Files.readAllBytes(FROZEN);
        byte[] junk = "{".getBytes(UTF_8);
        Path all = Files.write(
                folder.resolve("all.zip"),
                zip(Map.of(
                        "Ada/result.json",
                        result,
                        "Cy/report.html",
                        junk,
                        "Di/result.json",
                        junk,
                        "__MACOSX/Ada/x.json",
                        junk,
                        "Zo\u00EB/lab.zip",
                        zip(Map.of("out/result.json", result)))));
        Stored stored = new Stored(folder);
        Outcome.of("report", all, "--out", stored.out()).expect(2);
        assertThat(stored.column("marks.csv", "name")).containsExactly("Ada", "Cy", "Di", "Zo\u00EB");
        assertThat(stored.column("marks.csv", "same-run-as")).containsExactly("Zo\u00EB", "", "", "Ada");
        assertThat(stored.column("marks.csv", "note").get(1)).contains("no result.json");
        assertThat(stored.column("marks.csv", "note").get(2)).contains("damaged");
        stored.file("out/marks.csv", "grades");
        Outcome.of("report", all, "--out", stored.out()).expect(2);
        assertThat(stored.out().resolve("marks-1.csv")).hasContent("grades");
    }

    @Test
    void aZipThatNestsTooDeepIsRefused() throws IOException {
        byte[] bytes = zip(Map.of("result.json", Files.readAllBytes(FROZEN)));
        for (int i = 0; i < 4; i++) {
            bytes = zip(Map.of("a.zip", bytes));
        }
        Outcome.of("report", Files.write(folder.resolve("deep.zip"), bytes)).expectRefusal("limit of 4 ZIPs");
    }
}
