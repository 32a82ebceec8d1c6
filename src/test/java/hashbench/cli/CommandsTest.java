package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    @TempDir
    Path folder;

    @Test
    void listShowsEachAlgorithmWithItsProviders() {
        assertThat(Outcome.of("list").expect(0).text())
                .contains(
                        "blake3 BLAKE3 256 bc, vector",
                        "md5 MD5 [broken] 128 bc, jdk",
                        "sha1 SHA-1 [broken] 160 bc, jdk, sphlib",
                        "xxh3 XXH3 [not cryptographic] 64 hash4j",
                        "shabal512 Shabal-512 512 sphlib");
    }

    @Test
    void aChecksumFillsNoVault() {
        Outcome.of("space", "plot", folder.resolve("my.vault"), "-k", "10", "-a", "xxh3")
                .expectRefusal("a vault needs a cryptographic hash");
        Outcome.of("-a", "crc32c", "--workloads", "plot,lookup").expectRefusal("a vault needs a cryptographic hash");
    }

    @Test
    void qualityTellsCrc32cFromTheControl() {
        assertThat(Outcome.of("quality", "-a", "crc32c", "--samples", "1024", "--out", folder.resolve("out"))
                        .expect(1)
                        .text())
                .contains("CRC-32C [not cryptographic] fails");
    }

    @ParameterizedTest
    @CsvSource({
        "SHA-512/256, 53048e26",
        "xxh3, 78af5f94",
        "SHA-256, ba7816bf",
        "blake2b-256, bddd813c",
        "BLAKE2b-512, ba80a53f",
        "keccak256, 4e03657a",
        "sha3-256, 3a985da7"
    })
    void digestPrintsAsSha256sumDoes(String algorithm, String start) throws IOException {
        Path file = Files.writeString(folder.resolve("a b.txt"), "abc");
        assertThat(Outcome.of("digest", "-a", algorithm, file).expect(0).out().strip())
                .matches("\\\\?" + start + "\\p{XDigit}+  .*a b\\.txt");
    }

    @Test
    void digestGoesOnAfterAFileThatItCannotRead() throws IOException {
        Path file = Files.writeString(folder.resolve("good"), "abc");
        assertThat(Outcome.of("digest", "-a", "md5", folder, file).expect(2).out())
                .contains("900150983cd24fb0");
    }

    @Test
    void aDryRunShowsThePlanAndWritesNothing() {
        Path out = folder.resolve("out");
        assertThat(Outcome.of("-a", "md5,sha256", "--sizes", "64,1 MiB", "--dry-run", "--out", out)
                        .expect(0)
                        .text())
                .contains("Plan: 4 cells x 5 forks", "size 64 B, 1 MiB", "Duration: about");
        assertThat(out).doesNotExist();
    }

    @Test
    void everyCommandHasHelp() {
        Main.commandLine().getSubcommands().keySet().stream()
                .filter(command -> !command.equals("jmh"))
                .forEach(command -> assertThat(
                                Outcome.of(command, "--help").expect(0).out())
                        .contains("Usage: hashbench " + command));
    }
}
