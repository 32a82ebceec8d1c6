package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.measure.MachineLock;
import hashbench.result.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class FailureIT {
    private static final String SLOW_RUN =
            "-a sha256 -p spy --sizes 64 --loops 100 --forks 2 --warmup 0 --out out --library";

    @TempDir
    Path folder;

    @Test
    void eachKindOfBrokenForkIsANamedGapAndTheRestIsMeasured() throws Exception {
        Jar jar = new Jar(folder);
        Outcome outcome = jar.run(
                        "-a sha256,md5,sha512,sha3-256,sha3-512,blake3,keccak256 -p bad --sizes 64 --loops 3 --forks 2"
                                + " --warmup 0 --out out --library",
                        "bad=" + Saboteur.pack(folder))
                .expect(3);
        assertThat(outcome.text())
                .contains(
                        "MD5 [broken] (bad) failed: wrong digest",
                        "SHA-512 (bad) failed: the fork crashed (exit code 9)",
                        "SHA3-256 (bad) failed: the fork ran out of memory",
                        "SHA3-512 (bad) failed: the fork hung",
                        "BLAKE3 (bad) failed: the fork exited before it had finished",
                        "Keccak-256 (bad) skipped: bad does not offer");
        assertThat(jar.result().samples())
                .singleElement()
                .satisfies(sample -> assertThat(sample.forks()).hasSize(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "KILL"})
    @DisabledOnOs(OS.WINDOWS)
    void aSignalLeavesNoForkAndAResultThatResumeFinishes(String signal) throws Exception {
        Jar jar = new Jar(folder);
        String library = "spy=" + Saboteur.pack(folder);
        Jar.Running running = jar.start(SLOW_RUN, library);
        Jar.waitUntil(() -> forksSeen() == 2);
        List<ProcessHandle> forks = running.process().descendants().toList();
        if (signal.equals("KILL")) {
            running.process().destroyForcibly();
        } else {
            running.process().destroy();
        }
        running.await().expect(signal.equals("KILL") ? 137 : 143);
        assertThat(forks).isNotEmpty();
        // An orphan that nobody has reaped still counts as alive, but has no command.
        Jar.waitUntil(
                () -> forks.stream().allMatch(fork -> fork.info().command().isEmpty()));

        Run stopped = jar.result();
        assertThat(stopped.complete()).isFalse();
        assertThat(stopped.gaps()).isEmpty();
        assertThat(stopped.forks()).hasSize(1);

        jar.run(SLOW_RUN.replace("100", "50"), library, "--resume").expectRefusal("began with other axes");
        Outcome otherFlags = new Jar(folder)
                .withVariable("JAVA_TOOL_OPTIONS", "-Dother=flag")
                .run(SLOW_RUN, library, "--resume");
        assertThat(otherFlags.expect(2).err()).contains("cannot resume", "flags from JAVA_TOOL_OPTIONS");
        jar.run(SLOW_RUN, library, "--resume").expect(0);
        assertThat(jar.result().complete()).isTrue();
        assertThat(jar.result().forks()).hasSize(2).startsWith(stopped.forks().get(0));
    }

    @Test
    void aSecondRunWaitsAndSaysSo() throws Exception {
        Jar jar = new Jar(folder);
        Jar.Running second;
        MachineLock firstRun = MachineLock.acquire(message -> {});
        try (firstRun) {
            Jar.Running waiting = jar.start("-a md5 --loops 1 --forks 1 --warmup 0 --out out");
            Jar.waitUntil(() -> Jar.read(waiting.err()).contains("Waiting for it to finish"));
            assertThat(Jar.read(waiting.err()))
                    .contains(": process " + ProcessHandle.current().pid());
            assertThat(folder.resolve("out")).doesNotExist();
            second = waiting;
        }
        second.await().expect(0);
        assertThat(jar.run("--resume --out out").expect(0).text()).contains("MD5");
    }

    private long forksSeen() {
        Path log = folder.resolve(Saboteur.LOG);
        return Files.exists(log) ? Jar.read(log).lines().distinct().count() : 0;
    }
}
