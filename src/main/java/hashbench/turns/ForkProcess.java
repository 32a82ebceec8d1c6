package hashbench.turns;

import hashbench.host.OtherProcess;
import hashbench.turns.fork.Assignment;
import hashbench.turns.fork.ForkSummary;
import hashbench.turns.fork.Loop;
import hashbench.turns.fork.Reading;
import hashbench.turns.fork.Wire;
import hashbench.turns.fork.Wire.Thrown;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** The parent's handle on one forked JVM. Every wait has a deadline, so that a hung fork cannot stall a run. */
final class ForkProcess implements AutoCloseable {
    static final Duration START_LIMIT = Duration.ofSeconds(60);

    /** JMH waits as long for shutdown hooks. */
    private static final int EXIT_SECONDS = 30;

    private static final int KILLED = 137;

    private final ForkSpec spec;
    private final Waiter waiter;
    private final ServerSocket server;
    private final Process process;
    private final ForkOutput output;
    private final boolean writesArchive;
    private Optional<Connection> connection = Optional.empty();

    private record Connection(Socket socket, Wire wire) {}

    /** Starts the JVM, and does not wait. Several boot at once, since nothing is being timed. */
    ForkProcess(ForkSpec spec, List<String> command, Platform platform, Waiter waiter) throws CellException {
        this.spec = spec;
        this.waiter = waiter;
        this.writesArchive = Launcher.writesArchive(command);
        try {
            server = platform.listen();
            server.setSoTimeout(Waiter.SLICE_MILLIS);
        } catch (IOException e) {
            throw CellException.failed("cannot reach the fork (" + e.getMessage() + "). Forks need loopback TCP");
        }
        try {
            process = platform.start(Stream.concat(command.stream(), Stream.of(Integer.toString(server.getLocalPort())))
                    .toList());
        } catch (IOException e) {
            IOUtils.closeQuietly(server);
            throw CellException.failed("the fork did not start: " + e.getMessage());
        }
        output = new ForkOutput(process.getInputStream());
    }

    long pid() {
        return process.pid();
    }

    /** Waits until the fork calls back, and tells it what to run. */
    void connect(boolean onGateThread) throws CellException {
        waiter.watch();
        try (server) {
            Socket socket = await(START_LIMIT, () -> {
                if (!process.isAlive()) {
                    throw explainEnd();
                }
                return server.accept();
            });
            connection = Optional.of(new Connection(socket, new Wire(socket)));
            socket.setSoTimeout(Waiter.SLICE_MILLIS);
            wire().sendAssignment(new Assignment(
                    spec.code().entry(spec.benchmark()),
                    spec.parameters(),
                    spec.threads(),
                    spec.java().toString(),
                    spec.flags(),
                    spec.gate().getName(),
                    onGateThread,
                    spec.iterations(),
                    spec.recording().map(Path::toString).orElse("")));
        } catch (IOException e) {
            throw explainEnd();
        }
    }

    /** Waits until the fork is waiting for its first turn. */
    void awaitReady() throws CellException {
        waiter.watch();
        awaitReading(START_LIMIT);
    }

    /** Once it has exited. */
    long printedBytes() {
        return output.length();
    }

    /** The same. */
    Optional<String> printed() {
        return output.ifAny();
    }

    /** Begins a turn, or tells the fork to {@link Wire#FINISH}. Does not wait. */
    void order(int order) throws CellException {
        try {
            wire().sendOrder(order);
        } catch (IOException e) {
            throw explainEnd();
        }
    }

    Reading awaitReading(Duration limit) throws CellException {
        return await(limit, () -> {
            wire().awaitAnswer();
            return wire().receiveReading();
        });
    }

    ForkSummary awaitFinish(Duration turnLimit) throws CellException {
        waiter.watch();
        // Tearing down comes with a turn, in which only a counted loop can do nothing.
        ForkSummary summary = await(spec.loop() == Loop.COUNTED ? START_LIMIT : START_LIMIT.plus(turnLimit), () -> {
            wire().awaitAnswer();
            // A long answer may come in pieces, and must not be begun twice.
            connection.orElseThrow().socket().setSoTimeout((int) START_LIMIT.toMillis());
            return wire().receiveSummary();
        });
        try (OutputStream input = process.getOutputStream()) {
            // Lets it exit at once: see ForkMain.
            input.write(0);
        } catch (IOException exitedAlready) {
            // Its exit code tells whether that was a proper end.
        }
        // A shutdown hook that outlasts our patience does not undo the measurements.
        if (exitCode().orElse(0) != 0 && !writesArchive) {
            throw explainEnd();
        }
        return summary;
    }

    private Wire wire() {
        return connection.orElseThrow().wire();
    }

    private <T> T await(Duration limit, Waiter.Attempt<T> attempt) throws CellException {
        try {
            return waiter.await(limit, () -> OtherProcess.isStopped(pid()), attempt);
        } catch (SocketTimeoutException e) {
            String remedy = spec.check().remedyForHang();
            throw CellException.failed("the fork hung: no answer for " + limit.toSeconds() + " s"
                    + (remedy.isEmpty() ? "" : ". " + remedy));
        } catch (Thrown thrown) {
            throw spec.check()
                    .explain(thrown)
                    .orElseGet(() -> thrown.is(OutOfMemoryError.class)
                            ? outOfMemory()
                            : CellException.failed("the fork failed: " + thrown.describe()));
        } catch (IOException e) {
            throw explainEnd();
        }
    }

    /** Why the fork stopped answering. */
    private CellException explainEnd() throws CellException {
        int code = exitCode().orElseThrow(() -> CellException.failed("the fork did not exit"));
        if (output.text().contains("OutOfMemoryError")) {
            return outOfMemory();
        }
        return CellException.failed(
                switch (code) {
                    case 0 -> "the fork exited before it had finished";
                    case KILLED -> "the fork was killed, perhaps for lack of memory. Try a lower --memory";
                    default ->
                        "the fork crashed (exit code " + code + "): "
                                + output.complaint().orElse("it gave no reason");
                });
    }

    private static CellException outOfMemory() {
        return CellException.failed("the fork ran out of memory. Give it more with --jvm-args NAME=-Xmx2g");
    }

    /** Empty if it did not exit in time, and was killed. */
    private OptionalInt exitCode() throws CellException {
        try {
            // Second by second, so that a closed lid costs only one of them.
            for (int second = 0; second < EXIT_SECONDS; second++) {
                if (process.waitFor(1, TimeUnit.SECONDS)) {
                    return OptionalInt.of(process.exitValue());
                }
            }
            process.destroyForcibly().waitFor(1, TimeUnit.SECONDS);
            return OptionalInt.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw CellException.failed("interrupted");
        }
    }

    /** Kills the JVM if it is still there. */
    @Override
    public void close() {
        process.destroyForcibly();
        IOUtils.closeQuietly(server);
        connection.ifPresent(open -> IOUtils.closeQuietly(open.socket()));
    }
}
