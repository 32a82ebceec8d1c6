package hashbench.digest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Provider;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
    /** The build puts it there. It is older than BLAKE3. */
    private static final Path OLD_BOUNCY_CASTLE = Path.of("target/test-jars/bcprov-jdk15on-1.66.jar");

    @Test
    void anOldBouncyCastleHashesWithItsOwnClasses() throws IOException {
        Library old = new Library("old", OLD_BOUNCY_CASTLE);
        assertThat(old.version()).isEqualTo("Bouncy Castle 1.66");
        assertThat(old.loadedFrom()).isEqualTo(OLD_BOUNCY_CASTLE.toAbsolutePath());
        assertThat(Streams.hexDigest(old.open(Algorithm.KECCAK256), InputStream.nullInputStream()))
                .startsWith("c5d24601");
    }

    @Test
    void itDoesNotBorrowWhatItLacksFromTheBundledVersion() throws IOException {
        Library old = new Library("old", OLD_BOUNCY_CASTLE);
        assertThatThrownBy(() -> old.open(Algorithm.BLAKE3))
                .isInstanceOf(UnsupportedException.class)
                .hasMessage("BLAKE3 is not in Bouncy Castle 1.66");
    }

    @Test
    void theLtsEditionHasTheVersionThatItsUsersKnow() throws IOException {
        try (Library lts = new Library("lts", Path.of("target/test-jars/bcprov-lts8on-2.73.7.jar"))) {
            assertThat(lts.version()).startsWith("Bouncy Castle LTS 2.73.7");
            assertThat(Streams.hexDigest(lts.open(Algorithm.SHA256), InputStream.nullInputStream()))
                    .startsWith("e3b0c442");
        }
    }

    private static final class Inner extends Provider {
        private static final long serialVersionUID = 1;

        Inner() {
            super("Inner", "1", "");
        }
    }

    @Test
    void aJarWithoutAPublicProviderIsRefused(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("empty.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry(Inner.class.getName().replace('.', '/') + ".class"));
            try (InputStream code = Inner.class.getResourceAsStream("LibraryTest$Inner.class")) {
                code.transferTo(out);
            }
        }
        assertThatThrownBy(() -> new Library("empty", jar)).hasMessageContaining("no java.security.Provider");
    }

    /** An old SHAKE gives half as much unless it is asked, and its adapter for MACs is linked to the old jar too. */
    @Test
    void anOldBouncyCastleGivesTheSameShakesAndMacs() throws IOException {
        try (Library old = new Library("old", OLD_BOUNCY_CASTLE)) {
            byte[] message = HasherContractTest.counting(300);
            for (Algorithm algorithm :
                    List.of(Algorithm.SHAKE128, Algorithm.SHAKE256, Algorithm.SHA256, Algorithm.BLAKE2B_256)) {
                Workload workload = algorithm.hasMac() ? Workload.MAC : Workload.MESSAGE;
                assertThat(workload.open(old, algorithm).digest(message))
                        .isEqualTo(workload.witness(algorithm, old).digest(message));
            }
        }
    }
}
