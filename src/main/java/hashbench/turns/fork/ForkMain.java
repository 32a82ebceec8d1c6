package hashbench.turns.fork;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * Where a fork begins. It asks the parent what to run, and lets JMH run that in this JVM. JMH's own way of forking would
 * serialise every iteration's result to the parent, which then decodes it during a rival's turn.
 */
public final class ForkMain {

    private static @Nullable Wire line;
    private static Loop loop = Loop.COUNTED;
    private static int operationsPerCall = 1;

    private ForkMain() {}

    /** The only argument is the port on which the parent waits. */
    public static void main(String[] arguments) throws IOException {
        Thread watcher = new Thread(ForkMain::endWithParent, "parent-watcher");
        watcher.setDaemon(true);
        watcher.start();
        Wire wire = new Wire(new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(arguments[0])));
        Assignment assignment = wire.receiveAssignment();
        line = wire;
        loop = assignment.loop();
        if (loop == Loop.SHOTS) {
            operationsPerCall = ForkInsides.operationsPerInvocation(assignment.list(), assignment.benchmark());
        }
        if (assignment.onGateThread()) {
            ForkInsides.useExecutor(SameThread.class);
        }
        // Whichever thread does the work is found by its name.
        new Thread(
                        () -> run(assignment, wire),
                        assignment.onGateThread() ? assignment.benchmark() + ForkInsides.WORKER + 1 : "gate")
                .start();
    }

    private static void run(Assignment assignment, Wire wire) {
        try {
            if (!assignment.recording().isEmpty()) {
                FlightRecording.start(Path.of(assignment.recording()));
            }
            ForkInsides.runner(options(assignment), assignment.list()).run();
        } catch (RunnerException | IOException | RuntimeException | Error e) {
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

    /** Every option is set, because JMH's defaults are huge and the benchmark's annotations would count. */
    private static Options options(Assignment assignment) {
        OptionsBuilder options = new OptionsBuilder();
        assignment.parameters().forEach(options::param);
        assignment.loop().configure(options);
        return options.include("^" + Pattern.quote(assignment.benchmark()) + "$")
                .threads(assignment.threads())
                .forks(0)
                .warmupForks(0)
                .jvmArgs()
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(0)

                // The gate ends the fork.
                .measurementIterations(Integer.MAX_VALUE)
                .addProfiler(assignment.gate())
                // JMH's timeout would count the wait for a turn, and cannot stop a hung fork. The parent keeps its own.
                .timeout(TimeValue.days(365))
                .shouldFailOnError(true)
                .build();
    }

    static Wire wire() {
        return Objects.requireNonNull(line, "the gate works only in a fork that hashbench started");
    }

    static Loop loop() {
        return loop;
    }

    /** Those that JMH's own count leaves out. */
    static int operationsPerCall() {
        return operationsPerCall;
    }
}
