package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No file of an output folder holds a secret, however it came in. */
@Tag("slow")
class SecretsIT {
    private static final String BENCHMARK = """
        import org.openjdk.jmh.annotations.*;
        @State(Scope.Thread) @Warmup(iterations = 0) @Measurement(iterations = 1, time = 100, timeUnit = java.util.concurrent.TimeUnit.MILLISECONDS)
        public class Db {
            @Param("") public String url;
            @Param("") public String file;
            @Benchmark public Object query() {
                Thread.currentThread().setName("pool " + url);
                return new byte[1000];
            }
            @Benchmark public void login() {
                throw new IllegalStateException("no entry with " + System.getProperty("db.password") + " to " + url + " or " + file);
            }
        }
        """;

    @TempDir
    Path folder;

    private Outcome bench(String flags, String... more) throws Exception {
        Files.writeString(folder.resolve("Db.java"), BENCHMARK);
        return new Jar(folder)
                .run(
                        "bench Db.java --forks 1 --profile --out out --param url=jdbc:x://me:hunter2@db,jdbc:x://me:hunter3@db --baseline url=jdbc:x://me:hunter3@db",
                        Stream.concat(
                                        Stream.of(
                                                "--param",
                                                "file=/home/ana maria/in.bin",
                                                "--jvm-args",
                                                "x=-Dbuffer=4096 " + flags),
                                        Stream.of(more))
                                .toArray());
    }

    private void assertNothingLeaked() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file)
                            .content(StandardCharsets.ISO_8859_1)
                            .doesNotContain("hunter", "swordfish", "maria"));
        }
    }

    @Test
    void cellsStayDistinctAndResumeStillMatchesThem() throws Exception {
        assertThat(bench("-Ddb.password=swordfish").expect(3).text()).contains("no entry with ***");
        assertNothingLeaked();
        Run run = new Jar(folder).result();
        assertThat(run.samples()).hasSize(2);
        assertThat(run.setup().command()).contains("x=-Dbuffer=4096 -Ddb.password=***");
        assertThat(RecordingFile.readAllEvents(
                        folder.resolve("out").resolve(run.profiles().get(0).recording())))
                .isNotEmpty();
        bench("-Ddb.password=swordfish", "--resume").expect(3);
        assertThat(new Jar(folder).result().forks()).isEqualTo(run.forks());
        assertThat(bench("-Ddb.password=other", "--resume").expect(2).err())
                .contains("are not those that the run began with");
    }

    @Test
    void aRecordingThatHoldsTheJvmsFlagsIsNotKept() throws Exception {
        bench("-Ddb.password=swordfish -XX:StartFlightRecording", "--include", "query")
                .expect(0);
        assertNothingLeaked();
        assertThat(new Jar(folder).result().profiles()).hasSize(2);
    }
}
