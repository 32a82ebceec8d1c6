package hashbench.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmissionTest {
    @TempDir
    Path folder;

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    @Test
    void eachStudentHasARowHoweverTheyHandedIn() throws IOException {
        Path all = Files.write(
                folder.resolve("hand-ins.zip"),
                zip(Map.of(
                        "lab3/index.html", bytes(""),
                        "lab3/bare.java", "\uFEFFone".getBytes(StandardCharsets.UTF_16LE),
                        "lab3/folder/reports/x/Solution.java", bytes("two"),
                        "lab3/folder/Solution.java", bytes("two\r\n"),
                        "lab3/folder/Notes.java", bytes("notes"),
                        "lab3/packed.zip", zip(Map.of("Mine.java", bytes("three"), "__MACOSX/._Mine.java", bytes("x"))),
                        "lab3/none/report.html", bytes(""),
                        "lab3/unsure/A.java", bytes("a"),
                        "lab3/unsure/B.java", bytes("b"),
                        "lab3/large.java", new byte[300_000])));
        assertThat(Submission.allIn(all, "Solution.java"))
                .extracting(
                        Submission::name,
                        one -> one.source().strip(),
                        one -> one.problem().replaceAll(".*(larger|no .java|several).*", "$1"))
                .containsExactly(
                        tuple("bare", "one", ""),
                        tuple("folder", "two", ""),
                        tuple("large", "", "larger"),
                        tuple("none", "", "no .java"),
                        tuple("packed", "three", ""),
                        tuple("unsure", "", "several"));
    }

    @Test
    void oneOutputFolderIsOneStudent() throws IOException {
        Path own = Files.createDirectories(folder.resolve("ada"));
        for (String name : new String[] {"Solution.java", "result.json", "report.html"}) {
            Files.writeString(own.resolve(name), name);
        }
        assertThat(Submission.allIn(own, "Solution.java"))
                .extracting(Submission::name, Submission::source)
                .containsExactly(tuple("ada", "Solution.java"));
    }
}
