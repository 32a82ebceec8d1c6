package hashbench.usercode;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.usercode.JavaFiles.JavaFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaFilesTest {
    private static final String SOURCE = """
            package shop;
            import org.openjdk.jmh.annotations.Benchmark;
            // A comment ends with its line.
            public class Till {
                @Benchmark public void run() {}
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r"})
    void aBenchmarkIsTheSameWhateverItsLineEnds(String lineEnd) throws IOException {
        assertThat(benchmarksIn(SOURCE.replace("\n", lineEnd))).hasSize(1).isEqualTo(benchmarksIn(SOURCE));
    }

    private List<JavaFile> benchmarksIn(String source) throws IOException {
        Files.writeString(folder.resolve("Till.java"), source);
        return new JavaFiles(List.of(folder), false).benchmarks();
    }
}
