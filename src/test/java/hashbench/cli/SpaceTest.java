package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpaceTest {
    /** From the BLAKE3 team's native library: the digest of 05 00 00 00 00 00. */
    private static final String NONCE_5 = "201f8475372c0fd8b9f4f5265933905e49107506aa6bfa3e3e99cae5c165e958";

    @TempDir
    Path folder;

    private Path vault;

    @BeforeEach
    void plot() {
        vault = folder.resolve("my vault");
        assertThat(Outcome.of("space", "plot", vault, "-k", 10).expect(0).text())
                .contains("1,024 records", "records/s", "MB/s", "syncing", "not a Chia plot");
    }

    @Test
    void aLookUpPrintsHashAndNonceOrExitsWith1() {
        String line = NONCE_5.substring(0, 20) + " 5";
        assertThat(Outcome.of(
                                "space",
                                "lookup",
                                vault,
                                "0x" + NONCE_5.substring(0, 7).toUpperCase(Locale.ROOT))
                        .expect(0)
                        .out()
                        .lines())
                .containsExactly(line);
        assertThat(Outcome.of("space", "lookup", vault, NONCE_5).expect(0).err())
                .contains("in 2 reads");
        assertThat(Outcome.of("space", "lookup", vault, NONCE_5.substring(0, 20) + "00000000")
                        .expect(1)
                        .out())
                .isEmpty();
        Outcome nearest = Outcome.of("space", "lookup", vault, "--nearest", NONCE_5.substring(0, 12))
                .expect(0);
        assertThat(nearest.out().lines()).containsExactly(line);
        assertThat(nearest.err()).contains("Verified", NONCE_5);
    }

    @Test
    void damageFailsVerifyAndIsNoMissForALookUp() throws IOException {
        Outcome.of("space", "verify", vault).expect(0);
        byte[] bytes = Files.readAllBytes(vault);
        bytes[300]++;
        Files.write(vault, bytes);
        assertThat(Outcome.of("space", "verify", vault).expect(1).err()).contains("bucket 0", "from byte 256");
        Outcome.of("space", "lookup", vault, "00").expectRefusal("damaged");
    }

    @Test
    void onlyForceReplacesAFile() throws IOException {
        long length = Files.size(vault);
        Outcome.of("space", "plot", vault, "-k", 4).expectRefusal("--force");
        assertThat(vault).hasSize(length);
        Outcome.of("space", "plot", vault, "-k", 4, "--force", "-a", "SHA-256", "--plot-id", "AB")
                .expect(0);
        assertThat(Outcome.of("space", "verify", vault).expect(0).out())
                .contains("16 records (k=4) of SHA-256 with the plot id ab");
    }

    @Test
    void whatCannotWorkIsRefusedUpFront() throws IOException {
        Path other = folder.resolve("other");
        Outcome.of("space", "plot", other, "-k", 41).expectRefusal("1 to 40");
        Outcome.of("space", "plot", other, "-k", 28, "--memory", "1MiB").expectRefusal("needs at least", "--memory");
        Outcome.of("space", "plot", other, "-k", 40, "--memory", "4GiB", "--threads", 1)
                .expectRefusal("MiB of disk");
        Outcome.of("space", "plot", other, "-k", 4, "--plot-id", "abc").expectRefusal("two hex digits");
        Outcome.of("space", "plot", folder.resolve("no/such"), "-k", 4).expectRefusal("no such file or folder");
        Outcome.of("space", "lookup", vault, "xyz").expectRefusal("not hex");
        assertThat(folder.toFile().list()).containsExactly("my vault");
        Outcome.of("space", "verify", Files.writeString(other, "some text")).expectRefusal("not a vault");
        byte[] later = Files.readAllBytes(vault);
        later[11] = 2;
        later[255]++;
        Outcome.of("space", "verify", Files.write(other, later)).expectRefusal("format 2", "newer hashbench");
        Outcome.of("--workloads", "plot", "--sizes", "1MB").expectRefusal("-k");
        Outcome.of("--workloads", "plot", "--loops", "1000").expectRefusal("multiple");
    }
}
