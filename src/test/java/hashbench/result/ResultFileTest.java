package hashbench.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultFileTest {
    /** Written by the first release. It must never change: it stands for the files that users have stored. */
    private static final Path SCHEMA_1 = Path.of("src/test/resources/hashbench/result/schema-1.json");

    @TempDir
    Path folder;

    @Test
    void schema1OpensWhole() throws IOException {
        List<Run> runs = ResultFile.read(SCHEMA_1).runs();
        Path copy = folder.resolve("copy.json");
        ResultFile.write(copy, Results.of(runs));
        ObjectMapper json = new ObjectMapper();
        assertThat(json.readTree(copy.toFile())).isEqualTo(json.readTree(SCHEMA_1.toFile()));
        assertThat(runs.get(0).samples()).hasSize(3);
        assertThat(runs.get(0).gaps()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "schema-1-imports.json, 0, 1",
        "schema-1-ranks.json, 2, 0",
        "schema-1-compared.json, 1, 0",
        "schema-1-benchmarks-overruled.json, 1, 0",
        "schema-1-benchmarks.json, 1, 0"
    })
    void mergedResultsOfSchema1OpenWhole(String name, int runs, int imports) throws IOException {
        Path frozen = SCHEMA_1.resolveSibling(name);
        Results results = ResultFile.parse(InputFile.read(frozen));
        Path copy = folder.resolve("copy.json");
        ResultFile.write(copy, results);
        ObjectMapper json = new ObjectMapper();
        assertThat(json.readTree(copy.toFile())).isEqualTo(json.readTree(frozen.toFile()));
        assertThat(results.runs()).hasSize(runs);
        assertThat(results.imports()).hasSize(imports);
    }

    @Test
    void wholeNumbersThatAScriptGaveAPointAreRead() {
        InputFile frozen = InputFile.read(SCHEMA_1);
        String saved = frozen.text().replaceAll("(\": ?\\d+)([,}])", "$1.0$2");
        assertThat(saved).contains("1.0,");
        assertThat(ResultFile.parse(new InputFile("saved", saved))).isEqualTo(ResultFile.parse(frozen));
    }

    @Test
    void whatIsWrittenReadsBackEqual() throws IOException {
        Random random = new Random(7);
        for (int trial = 0; trial < 20; trial++) {
            String text = random.ints(20, 1, 0xD000)
                    .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                    .toString();
            Run run = new MadeUp()
                    .on(new Host(text, 1 + trial, random.nextLong(), "OS", trial % 2 == 0 ? null : random.nextDouble()))
                    .cell("md5", random.doubles(1 + trial % 4, 1, 1e9).toArray())
                    .gap(MadeUp.key("sha256").with(Axis.JVM, text), Gap.Kind.FAILED, text)
                    .run();
            Path file = folder.resolve(ResultFile.NAME);
            ResultFile.write(file, Results.of(List.of(run)));
            assertThat(ResultFile.read(file).runs()).containsExactly(run);
        }
        assertThat(folder.toFile().list()).containsExactly(ResultFile.NAME);
    }

    @Test
    void aCutFileGetsAMessage() throws IOException {
        String whole = Files.readString(SCHEMA_1).strip();
        new Random(8)
                .ints(100, 0, whole.length())
                .forEach(length -> assertRefused(whole.substring(0, length), "damaged"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "schema":1      | "schema":2     | has schema 2
            "nanos":\\d+,   | ''             | damaged
            "nanos":\\d+    | "nanos":null   | damaged
            "nanos":\\d+    | "nanos":"NaN"  | damaged
            "hashes":\\d+   | "hashes":0     | damaged
            "round":1       | "round":2      | twice
            "size":"\\d+"   | "size":"big"   | lacks a size
            $               | {}             | damaged
            """)
    void anEditedFileGetsAMessageAndNoMadeUpZero(String pattern, String replacement, String message)
            throws IOException {
        assertRefused(Files.readString(SCHEMA_1).replaceAll(pattern, replacement), message);
    }

    @Test
    void aByteOrderMarkAndUnknownFieldsPass() throws IOException {
        String edited = "\uFEFF" + Files.readString(SCHEMA_1).replace("\"schema\":1", "\"schema\":1,\r\n\"later\":[1]");
        assertThat(ResultFile.read(Files.writeString(folder.resolve("edited.json"), edited))
                        .runs())
                .isEqualTo(ResultFile.read(SCHEMA_1).runs());
    }

    private void assertRefused(String content, String message) {
        Path file = folder.resolve("bad.json");
        assertThatThrownBy(
                        () -> ResultFile.read(Files.writeString(file, content)).runs())
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("bad.json", message);
    }
}
