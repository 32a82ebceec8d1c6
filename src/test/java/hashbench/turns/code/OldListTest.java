package hashbench.turns.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OldListTest {
    /** As JMH 1.21 wrote it. The flag and a value look like the start of a field. */
    private static final String LINE =
            "JMH S 7 old.Old S 29 old.generated.Old_len_jmhTest S 3 len S 10 Throughput E A 1 1 1"
                    + " E E E E E E E E E E E E L 1 10 -Dx= M 1 1 M 1 1 n 2 2 10 5 M 1 é E E T 3 5 s ";

    @TempDir
    Path folder;

    @Test
    void theParametersOfJmh121AreRead() throws IOException {
        Declared benchmark = Declared.allIn(read(LINE)).get(0);
        assertThat(benchmark.parameters()).isEqualTo(Map.of("n", List.of("10", "M 1 é")));
        assertThat(benchmark.flags()).endsWith("-Dx= M 1 1");
        assertThat(benchmark.timeout()).isEqualTo(Duration.ofSeconds(5));
    }

    @Test
    void todaysListStaysAsItIs() throws IOException {
        String list = BenchmarkCode.bundled().list();
        assertThat(list).contains(" M ");
        assertThat(OldList.upgrade(list)).isEqualTo(list);
    }

    @Test
    void aCutLineIsDamaged() {
        assertThatIOException()
                .isThrownBy(() -> read(LINE.substring(0, LINE.indexOf(" é"))))
                .withMessageContaining("damaged");
    }

    private String read(String list) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("META-INF")).resolve("BenchmarkList"), list);
        return BenchmarkCode.listIn(folder);
    }
}
