package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Metric;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What javac and JMH would take, {@code bench} takes. */
@Tag("slow")
class CompilingIT {
    private static final String ONCE = " --forks 1 --time 20ms --warmup 0 --out out";

    @TempDir
    Path folder;

    private Sources sources;
    private Jar jar;

    @BeforeEach
    void prepare() {
        sources = new Sources(folder);
        jar = new Jar(folder);
    }

    @Test
    void processorsRunAndTheCompilerGetsTheForksFlags() throws Exception {
        sources.build(sources.write("Maker.java", """
            import java.util.Set;
            import javax.annotation.processing.*;
            import javax.lang.model.element.TypeElement;
            @SupportedAnnotationTypes("*") public class Maker extends AbstractProcessor {
                boolean done;
                public boolean process(Set<? extends TypeElement> types, RoundEnvironment round) {
                    if (done) return false;
                    done = true;
                    try (var out = processingEnv.getFiler().createSourceFile("made.Nap").openWriter()) {
                        out.write("package made; public class Nap { public static int millis = 30; }");
                    } catch (java.io.IOException e) { throw new IllegalStateException(e); }
                    return false;
                }
            }
            """), Jar.FILE.toString());
        sources.write("classes/META-INF/services/javax.annotation.processing.Processor", "Maker");
        sources.benchmarks("Any.java", """
            @Benchmark @Fork(jvmArgsAppend = {"--enable-preview", "--add-exports", "java.base/jdk.internal.misc=ALL-UNNAMED"})
            public Object work() throws Exception {
                Thread.sleep(made.Nap.millis);
                // A preview feature of JDK 17.
                return switch ((Object) jdk.internal.misc.Unsafe.getUnsafe()) { case String text -> text; default -> this; };
            }
            """);

        jar.run("bench Any.java --classpath classes" + ONCE).expect(0);

        assertThat(jar.result().samples().get(0).mean(Metric.TIME)).isGreaterThan(29e6);
    }

    @Test
    void classesAndTheirListMayLieApartAndTheClassPathMayBeLong() throws Exception {
        sources.build(sources.write("Apart.java", """
            package apart;
            public class Apart {
                @org.openjdk.jmh.annotations.Benchmark public void work() throws Exception {
                    for (String flag : java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()) {
                        if (flag.startsWith("-XX:CompileCommandFile=")
                                && java.nio.file.Files.readString(java.nio.file.Path.of(flag.split("=", 2)[1])).contains("library/Hint")) return;
                    }
                    throw new IllegalStateException("no hints");
                }
            }
            """), Jar.FILE.toString());
        Path build = Files.createDirectories(folder.resolve("build/resources")).getParent();
        Files.move(folder.resolve("classes/META-INF"), build.resolve("resources/META-INF"));
        Files.move(folder.resolve("classes"), build.resolve("classes"));
        sources.write("a library/META-INF/CompilerHints", "dontinline,library/Hint.method");
        Path many = Files.createDirectories(folder.resolve("many"));
        for (int i = 0; i < 300; i++) {
            new JarOutputStream(Files.newOutputStream(many.resolve("library".repeat(10) + i + ".jar")), new Manifest())
                    .close();
        }

        jar.run("bench build" + ONCE, "--classpath", "many/*" + File.pathSeparator + "a library")
                .expect(0);

        assertThat(Outcome.of("bench", build.resolve("classes"), build.resolve("resources"), "--dry-run")
                        .expect(0)
                        .text())
                .contains("apart.Apart.work");
        assertThat(Outcome.of("bench", build.resolve("classes"), "--classpath", build.resolve("resources"), "--dry-run")
                        .expect(0)
                        .text())
                .contains("apart.Apart.work");
        Outcome.of("bench", build.resolve("classes")).expectRefusal("no META-INF/BenchmarkList", "another folder");
    }
}
