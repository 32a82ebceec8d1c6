package hashbench.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import hashbench.support.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyFileTest {
    private static final String GOOD = """
            id: mine
            title: Mine
            parts:
              - name: a
                run:
                  algorithms: [sha256, md5]
                  sizes: 1 KiB
                  jvm-args: {plain: -Xint}
            claims:
              - id: faster
                says: It is faster.
                metric: time
                of: {algorithm: md5}
                over: {algorithm: SHA-256}
                below: 1
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            title: Mine       | titel: Mine                           | 2  | Did you mean title?
            title: Mine       | title: Mine: yours                    | 2  | not YAML
            title: Mine       | id: twice                             | 2  | given twice
            title: Mine       | format: 2                             | 2  | newer hashbench
            [sha256, md5]     | [sha265, md5]                         | 6  | Did you mean sha256?
            1 KiB             | 1K                                    | 7  | ambiguous
            1 KiB             | [1,5MB]                               | 7  | ambiguous
            sizes: 1 KiB      | loops: 0                              | 7  | whole numbers
            sizes: 1 KiB      | providers: jkd                        | 7  | Did you mean jdk?
            sizes: 1 KiB      | k: 20                                 | 7  | size of a vault
            sizes: 1 KiB      | library: old=x.jar                    | 7  | unknown key
            -Xint             | "-XX:OnError=reboot"                  | 8  | only switches and numbers
            -Xint             | -XX:+NoSuchFlag                       | 8  | does not start
            metric: time      | metric: speed                         | 12 | unknown metric
            metric: time      | metric: avalanche                     | 14 | timed metric
            metric: time      | source: Table 1                       | 10 | lacks `metric:`
            {algorithm: md5}  | {algorithm: [md5, blake3]}            | 10 | {algorithm: blake3}
            {algorithm: md5}  | {algorithm: sha256}                   | 10 | no cell of `over:`
            {algorithm: md5}  | md5                                   | 13 | keys with values
            below: 1          | below: 1,500                          | 15 | ambiguous
            below: 1          | below: soon                           | 15 | takes a number
            below: 1          | within: 20%                           | 10 | needs either
            says: It is faster. | untestable: No.                     | 12 | untestable claim has no
            """)
    void aMistakeIsReportedWithItsLine(String right, String wrong, int line, String message) {
        assertThatThrownBy(() -> Studies.plan(StudyFile.parse("mine.yaml", GOOD.replace(right, wrong)), false, 2))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("mine.yaml, line " + line + ": ")
                .hasMessageContaining(message);
    }

    @Test
    void aNoBreakSpaceIsNamedInItsOwnLine() {
        assertThatThrownBy(() -> StudyFile.parse("mine.yaml", GOOD.replace(" sizes: 1 KiB", "\u00A0sizes: 1 KiB")))
                .hasMessageContainingAll("line 7: ", "U+00A0", "no-break space");
    }

    @Test
    void ordinarySpellingsPass() {
        Study study = StudyFile.parse(
                "mine.yaml", "\uFEFF" + GOOD.replace("below: 1", "Below: 0,75").replace("\n", "\r\n"));

        assertThat(study.claims().get(0).criterion().orElseThrow().bounds().high())
                .isEqualTo(0.75);
        assertThat(Studies.plan(study, false, 2).items().get(0).step().keys()).hasSize(2);
    }

    @Test
    void aDamagedFileIsReadOrRefusedButNeverCrashes() throws IOException {
        String whole = Files.readString(Studies.FORMAT_1);
        List<String> junk =
                List.of("", ":", "[", "}", "- ", "\n", "\t", "*a", "&a ", "!!java.io.File ", "\u0001", "0", "'");
        Random random = new Random(5);
        List<Throwable> refusals = new ArrayList<>();
        for (int criterion = 0; criterion < 500; criterion++) {
            int at = random.nextInt(whole.length() - 9);
            String damaged = whole.substring(0, at)
                    + junk.get(random.nextInt(junk.size()))
                    + whole.substring(at + random.nextInt(9));
            Optional.ofNullable(catchThrowable(() -> StudyFile.parse("x.yaml", damaged)))
                    .ifPresent(refusals::add);
        }

        assertThat(refusals).hasSizeGreaterThan(200).hasOnlyElementsOfType(BadInputException.class);
    }

    @Test
    void ofTwoOptionsThatClashTheLaterIsBlamed() {
        String file = GOOD.replace("sizes: 1 KiB", "threads: 2\n      loops: 5\n      seed: 1");
        assertThatThrownBy(() -> Studies.plan(StudyFile.parse("mine.yaml", file), false, 2))
                .hasMessageStartingWith("mine.yaml, line 8: loops 5 cannot be shared");
    }

    @Test
    void aByteOrderMarkIsNoPartOfTheStudyAndWrongBytesAreRefused(@TempDir Path folder) throws IOException {
        String text = GOOD.replace("Mine", "Müller");
        Path file = folder.resolve("mine.yaml");
        assertThat(StudyFile.read(Files.writeString(file, "\uFEFF" + text)).text())
                .isEqualTo(text);
        assertThatThrownBy(() -> StudyFile.read(Files.writeString(file, text, StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("not UTF-8");
    }

    @Test
    void aHugeFileIsRefused(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("big.yaml"), "#".repeat(300_000));

        assertThatThrownBy(() -> StudyFile.read(file)).hasMessageContaining("limit of 256 KiB");
    }

    @Test
    void format1OpensWhole() {
        Study study = StudyFile.read(Studies.FORMAT_1);

        assertThat(Studies.plan(study, false, 2).items())
                .extracting(item -> item.step().keys().size())
                .containsExactly(2, 7, 1, 1);
        assertThat(study.published()).extracting(Published::value).containsExactly(1500.0, 10.0, 20.0);
        assertThat(study.exhibits()).hasSize(3);
        assertThat(study.claims()).hasSize(5);
        assertThat(study.questions()).hasSize(1);
    }
}
