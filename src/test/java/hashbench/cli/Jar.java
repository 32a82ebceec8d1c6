package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.ResultFile;
import hashbench.result.Run;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The packaged jar, started as a user starts it, in a folder of its own. */
final class Jar {
    static final Path FILE = Path.of(System.getProperty("hashbench.jar"));

    /** For waits that only a bug can outlast. No test judges speed. */
    static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Path folder;
    private final List<String> launcher = new ArrayList<>();
    private final List<String> jvmFlags = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();

    private Duration patience = PATIENCE;
    private Path workingFolder;

    Jar(Path folder) {
        this.folder = folder;
        workingFolder = folder;
    }

    /** What it prints, and {@link #result}, stay in the first folder. */
    Jar in(Path other) {
        workingFolder = other;
        return this;
    }

    Jar under(String... command) {
        launcher.addAll(List.of(command));
        return this;
    }

    Jar patientFor(Duration longer) {
        patience = longer;
        return this;
    }

    Jar withFlags(String... flags) {
        jvmFlags.addAll(List.of(flags));
        return this;
    }

    Jar withVariable(String name, Object value) {
        environment.put(name, value.toString());
        return this;
    }

    /** The line is split at spaces. Arguments that may hold spaces follow it. */
    Outcome run(String line, Object... more) throws IOException, InterruptedException {
        return start(line, more).await();
    }

    Running start(String line, Object... more) throws IOException {
        // A short run ends sooner without C2. Other commands would pass the flags on, or hash in this JVM.
        boolean onlyForksHash = line.matches("(-|lab |report |compare -a ).*");
        Object[] brisk = onlyForksHash ? new Object[] {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"} : new Object[0];
        return java(Stream.of(brisk, new Object[] {"-jar", FILE}, line.split(" ", -1), more)
                .flatMap(Arrays::stream)
                .toArray());
    }

    /** For a program of the test's own. */
    Running java(Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(launcher);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmFlags);
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(workingFolder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().remove("NO_COLOR");
        builder.environment().putAll(environment);
        return new Running(builder.start(), out, err, patience);
    }

    /** The run in the folder {@code out}. */
    Run result() {
        return ResultFile.read(folder.resolve("out").resolve(ResultFile.NAME))
                .runs()
                .get(0);
    }

    static void waitUntil(BooleanSupplier condition) throws InterruptedException {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(PATIENCE);
            Thread.sleep(20);
        }
    }

    static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    record Running(Process process, Path out, Path err, Duration patience) {
        Outcome await() throws InterruptedException {
            try {
                assertThat(process.waitFor(patience.toSeconds(), TimeUnit.SECONDS))
                        .isTrue();
            } finally {
                process.destroyForcibly();
            }
            return new Outcome(process.exitValue(), read(out), read(err));
        }
    }
}
