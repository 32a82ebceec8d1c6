package hashbench.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hashbench.result.JmhRow;
import hashbench.support.InputFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    private static final String TABLE = "Benchmark Mode Cnt Score Error Units\n";
    private static final String SCSV = "Benchmark;Mode;Threads;Samples;Score;Score Error (99,9%);Unit\n";

    private static List<JmhRow> rows(String text) {
        return InputReader.parse(new InputFile("f", text)).imports().get(0).rows();
    }

    private static String table(String first, String second) {
        return TABLE + "A.a avgt 15 " + first + " ns/op\nA.b avgt 15 " + second + " ns/op\n";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            900.5 ± 12       | 2,789 ± 31         | 2789
            900 ± 1,5        | 2.789 ± 31         | 2789
            1,234,567 ± 12   | 2,789 ± 31         | 2789
            900.000 ± 12.000 | 2,789.500 ± 31.000 | 2789.5
            900,000 ± 12,000 | 2,789 ± 1,031      | 2.789
            900 ± 12         | 2,789 ± 0,031      | 2.789
            """)
    void theOtherNumbersShowWhatAMarkMeans(String first, String second, double score) {
        assertThat(rows(table(first, second)).get(1).score().value()).isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            900 ± 12        | 2,789 ± 31
            900 ± 12        | 2.789 ± 31
            900.250 ± 0.310 | 2,789 ± 1,031
            """)
    void whereTheyDoNotItIsRefusedByName(String first, String second) {
        assertThatThrownBy(() -> rows(table(first, second))).hasMessageContainingAll("line 3", "789' is ambiguous");
    }

    @Test
    void aSpreadsheetsThousandsAreReadAsThousands() {
        assertThat(rows(SCSV + "A.a;avgt;1;15;900,25;12,5;ns/op\nA.b;avgt;1;15;2.789;31;ns/op\n")
                        .get(1)
                        .score()
                        .value())
                .isEqualTo(2789);
        assertThatThrownBy(() -> rows(SCSV + "A.b;avgt;1;15;2.789;31;ns/op\n")).hasMessageContaining("ambiguous");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Benchmark (n) CompilationMode Mode Cnt Score Error Units\nA.a 3 default avgt 5 41.250 ± 0.310 ns/op",
                "Benchmark,CompilationMode,Mode,Threads,Samples,Score,Score Error (99.9%),Unit,Param: n\nA.a,default,avgt,1,5,41.25,0.31,ns/op,3"
            })
    void anotherToolsColumnIsAParameter(String text) {
        assertThat(rows(text).get(0).cell().values())
                .containsEntry("CompilationMode", "default")
                .containsEntry("n", "3");
    }

    @Test
    void aPasswordInAParameterIsNotKept() {
        assertThat(
                        rows(
                                "Benchmark (url) Mode Cnt Score Units\nA.a x://me:one1@db avgt 5 1.000 ns/op\nA.a x://me:two2@db avgt 5 2.000 ns/op"))
                .extracting(row -> row.cell().get("url"))
                .doesNotHaveDuplicates()
                .allMatch(url -> url.startsWith("x://***@db#"));
    }
}
