package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A small project in git: the module {@code core} has the code, and {@code bench} needs it. */
record Shop(Path folder) {
    static final String PRICES = "core/src/main/java/shop/Prices.java";

    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              %s
            </project>
            """;
    private static final String SELF =
            "<groupId>hashbench.test.shop</groupId><artifactId>%s</artifactId><version>1-SNAPSHOT</version>";
    private static final String JMH =
            "<groupId>org.openjdk.jmh</groupId><artifactId>jmh-core</artifactId><version>1.37</version>";

    /** With its code, and no build. */
    static Shop in(Path folder) throws Exception {
        Shop shop = new Shop(Files.createDirectories(folder));
        shop.git("init", "--quiet", "--initial-branch=main");
        shop.write(".gitignore", "target/\nbuild/\n.gradle/\n");
        shop.prices(1, "");
        return shop;
    }

    /** The time of {@code total} grows with the passes. */
    void prices(int passes, String more) throws IOException {
        write(PRICES, """
                package shop;
                public class Prices {
                    public static long total(int items) {
                        long sum = items;
                        for (int i = 0; i < %d * items; i++) sum = sum * 31 + (sum >>> 7);
                        return sum;
                    }
                    %s
                }
                """.formatted(passes, more));
    }

    /** {@code root} is a folder of sources, such as {@code bench/src/jmh/java}. */
    void benchmark(String root, String name, String expression) throws IOException {
        write(root + "/shop/" + name + ".java", """
                package shop;
                import org.openjdk.jmh.annotations.*;
                @State(Scope.Thread) @BenchmarkMode(Mode.AverageTime)
                @Warmup(iterations = 1, time = 200, timeUnit = java.util.concurrent.TimeUnit.MILLISECONDS)
                @Measurement(iterations = 1, time = 100, timeUnit = java.util.concurrent.TimeUnit.MILLISECONDS)
                public class %s {
                    int items = 1000;
                    @Benchmark public long run() { return %s; }
                }
                """.formatted(name, expression));
    }

    /** Its build does not run JMH's processor. */
    void maven(String... modules) throws IOException {
        write(
                "pom.xml",
                POM.formatted(SELF.formatted("shop") + """
                <packaging>pom</packaging>
                <modules><module>%s</module></modules>
                <properties><maven.compiler.release>17</maven.compiler.release></properties>
                <build><plugins>
                  <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
                  <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                </plugins></build>
                """.formatted(String.join("</module><module>", modules))));
        for (String module : modules) {
            module(module, module.equals("core") ? JMH : SELF.formatted("core"));
        }
    }

    void module(String name, String... dependencies) throws IOException {
        write(
                name + "/pom.xml",
                POM.formatted("<parent>" + SELF.formatted("shop") + "</parent><artifactId>" + name
                        + "</artifactId><dependencies><dependency>"
                        + String.join("</dependency><dependency>", dependencies)
                        + "</dependency></dependencies>"));
    }

    /** JMH comes from our own jar, so nothing is downloaded. */
    void gradle() throws IOException {
        write("settings.gradle", "include 'core', 'bench'");
        write("core/build.gradle", "plugins { id 'java-library' }");
        write("bench/build.gradle", """
                plugins { id 'java' }
                sourceSets { jmh }
                dependencies {
                    jmhImplementation project(':core')
                    jmhCompileOnly files('%1$s')
                    testImplementation project(':core'), files('%1$s')
                }
                """.formatted(Jar.FILE));
    }

    Path write(String file, String text) throws IOException {
        return new Sources(folder).write(file, text);
    }

    /** Returns its id. */
    String commit() throws Exception {
        git("add", "--all");
        git(
                "-c",
                "user.name=A",
                "-c",
                "user.email=a@example.org",
                "commit",
                "--quiet",
                "--no-gpg-sign",
                "--message=Change");
        return git("rev-parse", "HEAD");
    }

    /** Commits what is there, and goes on to a branch. */
    String branch() throws Exception {
        String base = commit();
        git("checkout", "--quiet", "-b", "work");
        return base;
    }

    String git(String... arguments) throws Exception {
        Process git = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(git.waitFor()).as(said).isZero();
        return said.strip();
    }

    /** The checksum of every file, git's own too, but not of what builds make. */
    Map<Path, Long> state() throws IOException {
        Map<Path, Long> state = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                if (!("/" + folder.relativize(file)).matches(".*/(target|build|\\.gradle)/.*")) {
                    state.put(file, FileUtils.checksumCRC32(file.toFile()));
                }
            }
        }
        return state;
    }
}
