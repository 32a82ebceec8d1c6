package hashbench.turns;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.format.OutputFormat;

/** Keeps the start of what a forked JVM prints, to explain a crash, and drops all that JMH says itself. */
final class ForkOutput implements OutputFormat {
    private static final int MAX_LENGTH = 16 << 10;
    private static final int COMPLAINT_LINES = 2;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final CompletableFuture<Boolean> forking = new CompletableFuture<>();

    void awaitForking() {
        forking.join();
    }

    void stopWaiting() {
        forking.complete(true);
    }

    String text() {
        return bytes.toString(StandardCharsets.UTF_8);
    }

    /** The first lines that are not a JVM's usual chatter. */
    Optional<String> complaint() {
        String lines = text().lines()
                .map(line -> line.replaceFirst("^#", "").strip())
                .filter(line -> !line.isEmpty() && !line.matches("(WARNING|Picked up|NOTE).*"))
                .limit(COMPLAINT_LINES)
                .collect(Collectors.joining(" "));
        return Optional.of(lines).filter(found -> !found.isEmpty());
    }

    @Override
    public void write(int b) {
        if (bytes.size() < MAX_LENGTH) {
            bytes.write(b);
        }
    }

    @Override
    public void write(byte[] more) {
        for (byte b : more) {
            write(b);
        }
    }

    @Override
    public void iteration(BenchmarkParams benchmark, IterationParams params, int iteration) {}

    @Override
    public void iterationResult(
            BenchmarkParams benchmark, IterationParams params, int iteration, IterationResult data) {}

    @Override
    public void startBenchmark(BenchmarkParams benchmark) {}

    @Override
    public void endBenchmark(BenchmarkResult result) {}

    @Override
    public void startRun() {}

    @Override
    public void endRun(Collection<RunResult> results) {}

    @Override
    public void print(String s) {}

    @Override
    public void println(String s) {}

    @Override
    public void verbosePrintln(String s) {
        if (s.startsWith(RunnerInsides.FORKING)) {
            stopWaiting();
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
