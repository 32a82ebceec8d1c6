package hashbench.turns;

import hashbench.turns.fork.TurnGate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** One call of JMH's runner, for one fork, on a thread of its own. */
final class JmhCall {

    private static final int EXIT_SECONDS = 30;

    private final ForkOutput output = new ForkOutput();
    private final ForkCheck check;
    private final FutureTask<BenchmarkResult> result;

    /** Returns when JMH is about to start the JVM. What JMH does until then is not safe for two calls at once. */
    JmhCall(ForkSpec spec, Path scratch, int gatePort) throws IOException {
        List<String> flags = new ArrayList<>(List.of(
                "-D" + TurnGate.PORT_PROPERTY + "=" + gatePort, "-XX:ErrorFile=" + scratch.resolve("crash-%p.log")));
        flags.addAll(spec.flags());
        Runner runner = new Runner(options(spec, flags), output);
        check = spec.check();
        result = new FutureTask<>(() -> runner.run().stream()
                .findFirst()
                .orElseThrow(() -> new RunnerException("No results returned"))
                .getAggregatedResult());
        Thread thread = new Thread(
                () -> {
                    result.run();
                    output.stopWaiting();
                },
                "jmh-runner");
        thread.setDaemon(true);
        RunnerInsides.using(spec.code(), runner, scratch, () -> {
            thread.start();
            output.awaitForking();
        });
    }

    /** Every option is set, because JMH's defaults are huge and forks would inherit this JVM's flags. */
    private static Options options(ForkSpec spec, List<String> flags) {
        OptionsBuilder options = new OptionsBuilder();
        spec.parameters().forEach(options::param);
        return options.include("^" + Pattern.quote(spec.benchmark()) + "$")
                .threads(spec.threads())
                .forks(1)
                .warmupForks(0)
                .jvm(spec.java().toString())
                .jvmArgsPrepend()
                .jvmArgsAppend()
                .jvmArgs(flags.toArray(String[]::new))
                // A single shot times a whole batch of operations. The gate sets each batch, and ends the fork.
                .mode(Mode.SingleShotTime)
                .operationsPerInvocation(1)
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(0)
                .measurementIterations(Integer.MAX_VALUE)
                .addProfiler(spec.gate())
                // JMH's timeout would count the wait for a turn, and cannot stop a hung fork. We keep our own.
                .timeout(TimeValue.days(365))
                .shouldFailOnError(true)
                .build();
    }

    boolean hasEnded() {
        return result.isDone();
    }

    /** Waits for the fork's exit, and accepts it only if JMH saw every iteration and a proper end. */
    void awaitSuccess(int iterations) throws CellException {
        BenchmarkResult ended = await();
        if (ended.getIterationResults().size() != iterations) {
            throw CellException.failed(
                    "JMH saw " + ended.getIterationResults().size() + " of the fork's " + iterations + " iterations");
        }
    }

    /** Why the fork stopped answering. */
    CellException explainEnd() {
        try {
            await();
            return CellException.failed("the fork exited before it had finished");
        } catch (CellException e) {
            return e;
        }
    }

    private BenchmarkResult await() throws CellException {
        try {
            return result.get(EXIT_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            Throwable cause = RunnerInsides.rootOf(e);
            throw check.explain(cause).orElseGet(() -> explain(cause));
        } catch (TimeoutException e) {
            throw CellException.failed("the fork did not exit");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw CellException.failed("interrupted");
        }
    }

    private CellException explain(Throwable cause) {
        String message = String.valueOf(cause.getMessage());
        if (cause instanceof OutOfMemoryError || output.text().contains("OutOfMemoryError")) {
            return CellException.failed("the fork ran out of memory. Give it more with --jvm-args NAME=-Xmx2g");
        }
        if (message.endsWith("exit code 137")) {
            return CellException.failed("the fork was killed, perhaps for lack of memory. Try a lower --memory");
        }
        if (message.startsWith(RunnerInsides.CRASHED)) {
            return CellException.failed("the fork crashed (" + message.replaceFirst(".* with ", "") + "): "
                    + output.complaint().orElse("it gave no reason. Forks need loopback TCP"));
        }
        return CellException.failed("the fork failed: " + cause);
    }
}
