package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small Java files, as a user would. */
record Sources(Path folder) {
    /** A class with a method {@code hash}, whose message is {@code m}. */
    Path hash(String file, String members, String body) throws IOException {
        return write(file, """
                public class Mine {
                    %s
                    public static byte[] hash(byte[] m) throws Exception { %s }
                    static byte[] sha(byte[] m) throws Exception {
                        return java.security.MessageDigest.getInstance("SHA-256").digest(m);
                    }
                }
                """.formatted(members, body));
    }

    Path sha256(String file, String body) throws IOException {
        return hash(file, "public static final String ALGORITHM = \"sha 256\";", body);
    }

    /** A class {@code Bench} in no package. Its members begin on line 3. */
    Path benchmarks(String file, String members) throws IOException {
        return write(file, """
                import org.openjdk.jmh.annotations.*;
                @State(Scope.Thread) public class Bench {
                %s
                }
                """.formatted(members));
    }

    Path write(String file, String text) throws IOException {
        Path path = folder.resolve(file);
        Files.createDirectories(path.getParent());
        return Files.writeString(path, text);
    }

    /** Into the folder {@code classes}. In a process of its own, or the processor would be the one on this test's class path. */
    void build(Path source, String classPath) throws Exception {
        Process javac = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                        "-cp",
                        classPath,
                        "-processor",
                        "org.openjdk.jmh.generators.BenchmarkProcessor",
                        "-d",
                        folder.resolve("classes").toString(),
                        source.toString())
                .redirectErrorStream(true)
                .start();
        String said = new String(javac.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(javac.waitFor()).as(said).isZero();
    }
}
