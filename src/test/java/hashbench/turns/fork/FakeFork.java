package hashbench.turns.fork;

import hashbench.digest.Algorithm;
import hashbench.digest.Message;
import hashbench.digest.Providers;
import hashbench.digest.Workload;
import hashbench.result.JmhRow;
import hashbench.result.JmhUnit;
import hashbench.support.Names;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** The other end of the {@link Wire}, with no JVM behind it. Its turns take as long as a script says, and its digests are right unless it lies. */
public final class FakeFork extends Process {
    private static final long SLICE_NANOS = 50_000_000;

    private final FakePlatform platform;
    private final List<String> command;
    private final Socket parentsEnd;
    private final Wire wire;
    private final List<Reading> readings = new ArrayList<>();
    private Assignment assignment;
    private long busyUntil;
    private OptionalInt exitCode = OptionalInt.empty();
    private final CompletableFuture<String> printed = new CompletableFuture<>();
    private Optional<Throwable> thrown = Optional.empty();
    private boolean lies;

    FakeFork(FakePlatform platform, List<String> command) throws IOException {
        this.command = command;
        Queue<Byte> orders = new ArrayDeque<>();
        Queue<Byte> answers = new ArrayDeque<>();
        this.platform = platform;
        this.parentsEnd = new FakeSocket(answers, orders, this::work, this::obey);
        this.wire = new Wire(new FakeSocket(orders, answers, () -> {}, () -> {}));
    }

    Socket parentsEnd() {
        return parentsEnd;
    }

    /** The name of its benchmark's method. */
    public String method() {
        return new BenchmarkListEntry(assignment.entry()).getUsername().replaceFirst(".*\\.", "");
    }

    public List<String> classPath() {
        return List.of(command.get(command.indexOf("-cp") + 1).split(File.pathSeparator, -1));
    }

    public String parameter(String name) {
        return assignment.parameters().get(name);
    }

    /** Over its turns so far. */
    public long operations() {
        return readings.stream().mapToLong(Reading::operations).sum();
    }

    public double secondsWorked() {
        return readings.stream()
                .mapToDouble(reading -> (double) reading.nanos() / 1e9)
                .sum();
    }

    public void exit(int code, String lastWords) {
        exitCode = OptionalInt.of(code);
        printed.complete(lastWords);
    }

    public void hang() {
        busyUntil = Long.MAX_VALUE;
    }

    public void raise(Throwable failure) {
        thrown = Optional.of(failure);
    }

    public void lie() {
        lies = true;
    }

    /** The parent is waiting, so time passes. */
    private void work() throws SocketTimeoutException {
        platform.pass(Duration.ofNanos(Math.max(0, Math.min(SLICE_NANOS, busyUntil - platform.nanos()))));
        if (platform.nanos() < busyUntil) {
            throw new SocketTimeoutException();
        }
    }

    private void obey() throws IOException {
        if (assignment == null) {
            assignment = wire.receiveAssignment();
            wire.sendReading(Reading.NONE);
            return;
        }
        long order = wire.receiveOrder();
        if (order == Wire.FINISH) {
            wire.sendSummary(new ForkSummary(isHash() ? receipts() : scores()));
            exit(0, "");
        } else {
            takeTurn(order);
        }
    }

    private boolean isHash() {
        return assignment.iterations().loop() == Loop.COUNTED;
    }

    private void takeTurn(long order) throws IOException {
        long start = platform.nanos();
        double each = order == 0 && isHash() ? 0 : platform.nanosPerOperation(this);
        long operations = isHash() ? order : (long) Math.max(1, Math.ceil((double) order * 1000 / each));
        long nanos = Math.round(each * (double) operations) + platform.nanos() - start;
        busyUntil = Math.max(busyUntil, start + nanos);
        readings.add(new Reading(nanos, nanos, operations, operations, 0, nanos, 0, 0, false));
        if (thrown.isPresent()) {
            wire.sendThrown(thrown.get());
        } else if (isAlive()) {
            wire.sendReading(readings.get(readings.size() - 1));
        }
    }

    private Map<String, String> receipts() throws IOException {
        Algorithm algorithm = Algorithm.named(parameter("algorithm"));
        Workload workload = Names.choose("workload", parameter("workload"), Workload.values());
        byte[] digest = workload.expected(
                workload.open(Providers.offering(algorithm).get(0), algorithm),
                new Message(Path.of(parameter("input"))),
                Integer.parseInt(parameter("batch")),
                operations());
        return Map.of(
                "jvm",
                "Fake VM 17",
                "provider",
                "Fake 1.0",
                "jar",
                parameter("library"),
                "threads",
                Integer.toString(assignment.threads()),
                "operations",
                Long.toString(operations()),
                "results",
                lies ? "00" : HexFormat.of().formatHex(digest));
    }

    private Map<String, String> scores() {
        List<Reading> measured =
                readings.subList(assignment.iterations().warmup().iterations(), readings.size());
        double nanos = measured.stream()
                .mapToDouble(reading -> (double) reading.nanos() / (double) reading.operations())
                .average()
                .orElseThrow();
        String unit = assignment.iterations().mode().equals(JmhRow.THROUGHPUT) ? "ops/s" : "ns/op";
        return Map.of(
                "jvm",
                "Fake VM 17",
                ScoreFacts.UNIT,
                unit,
                "score ",
                JmhUnit.of(unit).orElseThrow().scoreOf(nanos) + " " + unit + " 1");
    }

    /** No real process has it. */
    @Override
    public long pid() {
        return Integer.MAX_VALUE;
    }

    @Override
    public OutputStream getOutputStream() {
        return OutputStream.nullOutputStream();
    }

    /** It says nothing until it has exited. */
    @Override
    @SuppressWarnings("InputStreamSlowMultibyteRead") // It has a line at most.
    public InputStream getInputStream() {
        return new InputStream() {
            private InputStream lastWords;

            @Override
            public int read() throws IOException {
                if (lastWords == null) {
                    lastWords = new ByteArrayInputStream(printed.join().getBytes(StandardCharsets.UTF_8));
                }
                return lastWords.read();
            }
        };
    }

    @Override
    public InputStream getErrorStream() {
        return InputStream.nullInputStream();
    }

    @Override
    public int waitFor() {
        return exitValue();
    }

    @Override
    public int exitValue() {
        return exitCode.orElseThrow(IllegalThreadStateException::new);
    }

    @Override
    public void destroy() {
        if (isAlive()) {
            exit(137, "");
        }
    }
}
