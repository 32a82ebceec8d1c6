package hashbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hashbench.input.HandIn;
import hashbench.input.Inputs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ana/result.json result.json cara.html dan.pdf             | ana cara.html dan.pdf result.json
            result.json cara.html                                     | cara.html result.json
            index.html lab1/ana/result.json lab1/ben/result.json      | ana ben
            list.xlsx cs/ana/result.json cs/ben/result.json           | ana ben list.xlsx
            lab1/ana/result.json                                      | ana
            index.html lab1/ana/out/result.json lab1/ana/out/notes.md | ana
            ana/myrun/result.json                                     | ana
            ana/result.json dan.pdf                                   | ana dan.pdf
            ana/lab1/result.json ana/lab2/result.json ben/essay.pdf   | ana ana ben
            result.json report.html summary.csv notes.txt             | eve
            """)
    void theStudentsAreFoundWhateverIsAroundThem(String files, String names) throws IOException {
        Stored stored = new Stored(folder);
        for (String file : files.split(" ", -1)) {
            stored.file("eve/" + file, file.endsWith("result.json") ? Files.readString(FROZEN) : "text");
        }
        assertThat(Inputs.read(List.of(folder.resolve("eve"))).handIns())
                .extracting(HandIn::name)
                .containsExactly(names.split(" ", -1));
    }
}
