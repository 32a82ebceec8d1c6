package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Fork;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Tag("slow")
class DisturbanceIT {
    @TempDir
    Path folder;

    private static void signal(String name, List<ProcessHandle> processes) throws Exception {
        String pids =
                processes.stream().map(process -> Long.toString(process.pid())).collect(Collectors.joining(" "));
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + pids)
                        .start()
                        .waitFor())
                .isZero();
    }

    /** 150 hashes of 10 ms take a second and a half, so a stop of two seconds that counted would more than double their time. */
    @Test
    void aTurnInWhichWeWereStoppedIsDoneAgain() throws Exception {
        Jar jar = new Jar(folder);
        Jar.Running running = jar.start(
                "-a sha256 -p spy --sizes 64 --loops 150 --forks 1 --warmup 0 --out out --library",
                "spy=" + Saboteur.pack(folder));
        Jar.waitUntil(() -> Files.exists(folder.resolve(Saboteur.LOG)));
        List<ProcessHandle> all = Stream.concat(
                        Stream.of(running.process().toHandle()),
                        running.process().descendants())
                .toList();
        // Again and again, since one stop could fall between two turns.
        for (int stop = 0; stop < 3; stop++) {
            signal("STOP", all);
            Thread.sleep(stop == 0 ? 2000 : 300);
            signal("CONT", all);
            Thread.sleep(25);
        }
        running.await().expect(0);
        Fork fork = jar.result().forks().get(0);
        assertThat(fork.total().hashes()).isEqualTo(150);
        assertThat(fork.voided()).isNotEmpty();
        assertThat(fork.measured()).allMatch(turn -> turn.nanos() < 1_900_000_000L);
        assertThat(folder.resolve("out/report.md")).content().contains("had to be done again");
    }

    @Test
    void otherWorkOnEveryCpuIsNamedBesideTheFigure() throws Exception {
        Jar jar = new Jar(folder);
        AtomicBoolean measuring = new AtomicBoolean(true);
        Jar.Running running = jar.start("-a md5 --forks 1 --time 1s --warmup 0 --out out");
        Jar.waitUntil(() -> running.process()
                .descendants()
                .anyMatch(child -> child.info().commandLine().orElse("").contains("ForkMain")));
        for (int i = 0; i < 3 * Runtime.getRuntime().availableProcessors(); i++) {
            new Thread(() -> {
                        while (measuring.get()) {
                            Thread.onSpinWait();
                        }
                    })
                    .start();
        }
        try {
            Jar.waitUntil(() -> !jar.result().forks().isEmpty());
        } finally {
            measuring.set(false);
        }
        assertThat(running.await().expect(0).text()).contains("disturbed (1/1 forks)", "Close other programs");
    }
}
