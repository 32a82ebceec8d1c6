package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** hashbench-blake3.jar, alone on a program's class path. */
class Blake3LibraryIT {
    private static final Path LIBRARY = Jar.FILE.resolveSibling("hashbench-blake3.jar");

    /** Of a million bytes that count up to 250 again and again, from the BLAKE3 team's library. */
    private static final String DIGEST = "5e82c663d164c54e4fcdfcd70e3ca464662228bdbad45cce2e0c2bff999064ef";

    /** A new digest for each message, as servers make them, until the warm-up has begun and ended. */
    private static final String PROGRAM = """
        import java.security.*;
        import java.util.*;

        class Program {
            public static void main(String[] arguments) throws Exception {
                for (Provider provider : ServiceLoader.load(Provider.class)) {
                    Security.addProvider(provider);
                }
                byte[] message = new byte[1_000_000];
                for (int i = 0; i < message.length; i++) {
                    message[i] = (byte) (i % 251);
                }
                Set<String> digests = new HashSet<>();
                for (int calm = 0; calm < 300; calm = isWarming() ? 0 : calm + 1) {
                    digests.add(HexFormat.of().formatHex(MessageDigest.getInstance("BLAKE3").digest(message)));
                }
                var stage = Class.forName("hashbench.blake3.WarmUp").getDeclaredMethod("stage");
                stage.setAccessible(true);
                System.out.println(digests + " SIMD: " + stage.invoke(null));
            }

            static boolean isWarming() {
                return Thread.getAllStackTraces().keySet().stream().anyMatch(t -> t.getName().startsWith("blake3"));
            }
        }
        """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"--add-modules=jdk.incubator.vector, FULL", "--limit-modules=jdk.compiler, SCALAR"})
    void givesTheSameDigestsWithSimdAndWithout(String modules, String stage) throws Exception {
        Path program = Files.writeString(folder.resolve("Program.java"), PROGRAM);
        Outcome outcome = new Jar(folder)
                .withFlags(modules, "-XX:ActiveProcessorCount=2")
                .java("-cp", LIBRARY, program)
                .await();
        assertThat(outcome.out()).as(outcome.err()).contains("[" + DIGEST + "] SIMD: " + stage);
    }

    /** Vector code that is left cold would make a hundred times this limit. Each width has its own, if the CPU has that width. */
    @ParameterizedTest
    @ValueSource(ints = {16, 32, 64})
    void warmsUpWithLittleGarbageInASmallHeap(int vectorBytes) throws Exception {
        Path program = Files.writeString(folder.resolve("Polite.java"), """
                public class Polite {
                    public static void main(String[] arguments) throws Exception {
                        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
                        long before = threads.getTotalThreadAllocatedBytes();
                        byte[] message = new byte[1_000_000];
                        var hasher = hashbench.blake3.Blake3.hasher();
                        var stage = Class.forName("hashbench.blake3.WarmUp").getDeclaredMethod("stage");
                        stage.setAccessible(true);
                        for (int i = 0, since = 0; i < 12_000 && since < 100; i++) {
                            hasher.update(message).digest();
                            since += stage.invoke(null).toString().equals("FULL") ? 1 : 0;
                        }
                        System.out.print(stage.invoke(null) + " " + (threads.getTotalThreadAllocatedBytes() - before));
                    }
                }
                """);

        String[] said = new Jar(folder)
                .withFlags(
                        "--add-modules=jdk.incubator.vector",
                        "-Xmx32m",
                        "-XX:MaxVectorSize=" + vectorBytes,
                        "-XX:-PrintWarnings")
                .java("-cp", LIBRARY, program)
                .await()
                .expect(0)
                .out()
                .split(" ", -1);

        assertThat(said[0]).isEqualTo("FULL");
        assertThat(Long.parseLong(said[1])).isLessThan(50_000_000);
    }

    /** It is closed at once after the hash that starts the warm-up, which has classes yet to load. */
    @Test
    void aClassLoaderThatIsClosedWhileItWarmsUpGoesInSilence() throws Exception {
        Path program = Files.writeString(folder.resolve("Server.java"), """
            import java.lang.ref.WeakReference;
            import java.net.*;
            import java.security.*;
            class Server {
                static WeakReference<Object> deploy(String jar) throws Exception {
                    try (var loader = new URLClassLoader(new URL[] {new java.io.File(jar).toURI().toURL()})) {
                        var provider = (Provider) loader.loadClass("hashbench.jca.Blake3Provider").getConstructor().newInstance();
                        for (int i = 0; i < 211; i++) {
                            MessageDigest.getInstance("BLAKE3", provider).digest(new byte[1_000_000]);
                        }
                        return new WeakReference<>(loader);
                    }
                }

                public static void main(String[] arguments) throws Exception {
                    var loader = deploy(arguments[0]);
                    for (int i = 0; i < 300 && loader.get() != null; i++) {
                        Thread.sleep(100);
                        System.gc();
                    }
                    System.out.println("collected: " + (loader.get() == null));
                }
            }
            """);
        Outcome outcome = new Jar(folder)
                .withFlags("--add-modules=jdk.incubator.vector", "-XX:ActiveProcessorCount=2")
                .java(program, LIBRARY)
                .await()
                .expect(0);
        assertThat(outcome.out()).contains("collected: true");
    }

    @Test
    void isSmallAndHoldsOnlyOurOwnPortableCode() throws IOException {
        assertThat(Files.size(LIBRARY)).isLessThan(150_000);
        try (ZipFile jar = new ZipFile(LIBRARY.toFile())) {
            assertThat(jar.getEntry("META-INF/licenses/hashbench/LICENSE")).isNotNull();
            for (ZipEntry entry : jar.stream().filter(one -> !one.isDirectory()).toList()) {
                assertThat(entry.getName()).matches("(hashbench/(jca|blake3)|META-INF)/.*");
                assertThat(new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1))
                        .as(entry.getName())
                        .doesNotContain("jdk.internal", "jdk/internal", "sun/misc", "Add-Exports");
            }
        }
    }
}
