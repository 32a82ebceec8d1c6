package hashbench.turns.fork;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * Where a fork begins. It asks the parent what to run, and lets JMH run that in this JVM. JMH's own way of forking would
 * serialise every iteration's result to the parent, which then decodes it during a rival's turn.
 *
 * <p>Up to a benchmark's first call, a fork uses no formatting and no {@code +} on strings. Each would start up a part
 * of the JDK that is still cold in a fork of JMH's.
 */
public final class ForkMain {
    /** What the gate, which JMH creates, needs to know. */
    record Start(Wire wire, Iterations iterations, long firstOrder) {}

    static final String WATCHER = "parent-watcher";

    private static @Nullable Start start;

    private ForkMain() {}

    /** The only argument is the port on which the parent waits. */
    public static void main(String[] arguments) throws IOException {
        Thread watcher = new Thread(ForkMain::endWithParent, WATCHER);
        watcher.setDaemon(true);
        watcher.start();

        Wire wire = new Wire(new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(arguments[0])));
        Assignment assignment = wire.receiveAssignment();
        BenchmarkParams benchmark = ForkParams.of(assignment);
        if (assignment.onGateThread()) {
            ForkInsides.useExecutor(SameThread.class);
            // Whichever thread does the work is found by its name.
            new Thread(() -> run(assignment, benchmark, wire), benchmark.getBenchmark() + ForkInsides.WORKER + 1)
                    .start();
        } else {
            run(assignment, benchmark, wire);
        }
    }

    private static void run(Assignment assignment, BenchmarkParams benchmark, Wire wire) {
        try {
            if (!assignment.recording().isEmpty()) {
                FlightRecording.start(Path.of(assignment.recording()));
            }
            if (assignment.iterations().loop() == Loop.COUNTED) {
                // It sets itself up in an iteration without operations, and is ready after that.
                start = new Start(wire, assignment.iterations(), 0);
                ForkInsides.run(benchmark, assignment.gate());
            } else {
                BenchmarkParams sent = ForkParams.asIfSent(benchmark);
                wire.sendReading(Reading.NONE);
                start = new Start(wire, assignment.iterations(), wire.receiveOrder());
                ForkInsides.run(sent, assignment.gate());
            }
        } catch (ReflectiveOperationException | IOException | RuntimeException | Error e) {
            try {
                wire.sendThrown(ForkInsides.rootOf(e));
            } catch (IOException parentIsGone) {
                // Nobody is left to tell.
            }
        }
        // The benchmark may have left threads behind.
        System.exit(0);
    }

    /**
     * Even in a long turn, the fork ends as soon as its parent does, SIGKILL included: our input then closes. A parent that is done
     * with us sends a byte instead, because a JVM's exit waits a third of a second for a thread that is still reading.
     */
    private static void endWithParent() {
        try {
            if (new FileInputStream(FileDescriptor.in).read() >= 0) {
                return;
            }
        } catch (IOException closed) {
            // The same as its end.
        }
        Runtime.getRuntime().halt(1);
    }

    static Start start() {
        return Objects.requireNonNull(start, "the gate works only in a fork that hashbench started");
    }
}
