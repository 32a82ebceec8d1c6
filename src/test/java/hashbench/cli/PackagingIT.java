package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackagingIT {
    @TempDir
    Path folder;

    @Test
    void digestReadsStandardInput() throws Exception {
        Jar.Running running = new Jar(folder).start("digest -a blake3 -");
        try (OutputStream in = running.process().getOutputStream()) {
            in.write("abc".getBytes(StandardCharsets.US_ASCII));
        }
        Outcome outcome = running.await().expect(0);
        assertThat(outcome.out().lines())
                .containsExactly("6437b3ac38465133ffb63b75273a8db548c558465d79db03fd359c6cd5bd9d85  -");
        assertThat(outcome.err()).isEmpty();
    }

    /** Long enough that the vector code is warmed up on the way, where there is a C2 to do that. */
    @Test
    void digestStreamsAFileThatIsLargerThanItsHeap() throws Exception {
        try (RandomAccessFile zeros =
                new RandomAccessFile(folder.resolve("zeros").toFile(), "rw")) {
            zeros.setLength(1 << 30);
        }
        // From the BLAKE3 team's native library.
        assertThat(new Jar(folder)
                        .withFlags("-Xmx64m")
                        .run("digest -a blake3 zeros")
                        .expect(0)
                        .out())
                .startsWith("94b4ec39d8d42ebda685fbb5429e8ab0086e65245e750142c1eea36a26abc24d");
    }

    @Test
    void noColorWinsOverAForcedColour() throws Exception {
        Jar jar = new Jar(folder).withVariable("CLICOLOR_FORCE", 1);

        assertThat(jar.run("--help").expect(0).out()).contains("\u001B[");
        assertThat(jar.withVariable("NO_COLOR", 1).run("--help").expect(0).out())
                .doesNotContain("\u001B");
    }

    @Test
    void theNoticesNameEveryLibraryInTheJar() throws IOException {
        try (JarFile jar = new JarFile(Jar.FILE.toFile())) {
            String notices = new String(
                    jar.getInputStream(jar.getEntry("META-INF/licenses/THIRD-PARTY.md"))
                            .readAllBytes(),
                    StandardCharsets.UTF_8);
            assertThat(jar.stream()
                            .map(JarEntry::getName)
                            .filter(name -> name.endsWith(".class") && !name.matches("(hashbench|META-INF)/.*"))
                            .map(name ->
                                    name.substring(0, name.lastIndexOf('/')).replace('/', '.'))
                            .distinct())
                    .isNotEmpty()
                    .allMatch(name -> quoted(notices, "[a-z][\\w.]+").anyMatch(name::startsWith));
            assertThat(quoted(notices, "META-INF/[^`]+|LICENSE"))
                    .isNotEmpty()
                    .allMatch(file -> jar.getEntry(file) != null);
        }
    }

    private static Stream<String> quoted(String text, String pattern) {
        return Pattern.compile("`(" + pattern + ")`").matcher(text).results().map(match -> match.group(1));
    }

    @Tag("slow")
    @Test
    void moreResultsThanFitInMemoryGetOneMessage() throws Exception {
        String example = Files.readString(Path.of("reports/example/result.json"));
        Stored stored = new Stored(folder);
        for (int i = 0; i < 120; i++) {
            stored.file("class/" + i + "/result.json", example);
        }
        new Jar(folder).withFlags("-Xmx32m").run("report class --out out").expectRefusal("more memory", "-Xmx");
    }
}
