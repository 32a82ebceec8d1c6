package hashbench.measure;

import hashbench.digest.Library;
import hashbench.digest.UnsupportedException;
import hashbench.space.VaultException;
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
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** One call of JMH's runner, for one fork, on a thread of its own. */
final class JmhCall {
    private static final String BENCHMARK = "hashbench.bench.HashBenchmark.hash";
    private static final int EXIT_SECONDS = 30;

    private final ForkOutput output = new ForkOutput();
    private final FutureTask<BenchmarkResult> result;

    /** Returns when JMH is about to start the JVM. What JMH does until then is not safe for two calls at once. */
    JmhCall(Cell cell, List<String> jvmFlags, Path payload, Path scratch, int gatePort) {
        List<String> flags = new ArrayList<>(List.of(
                "-D" + Gate.PORT_PROPERTY + "=" + gatePort, "-XX:ErrorFile=" + scratch.resolve("crash-%p.log")));
        flags.addAll(jvmFlags);
        Options options = options(cell, payload, flags);
        result = new FutureTask<>(() -> new Runner(options, output).runSingle().getAggregatedResult());
        Thread thread = new Thread(
                () -> {
                    result.run();
                    output.stopWaiting();
                },
                "jmh-runner");
        thread.setDaemon(true);
        thread.start();
        output.awaitForking();
    }

    /** Every option is set, because JMH's defaults are huge and forks would inherit this JVM's flags. */
    private static Options options(Cell cell, Path payload, List<String> flags) {
        return new OptionsBuilder()
                .include("^" + Pattern.quote(cell.trap().map(Trap::benchmark).orElse(BENCHMARK)) + "$")
                .param("algorithm", cell.algorithm().id())
                .param("provider", cell.provider().name())
                .param(
                        "library",
                        cell.provider() instanceof Library library
                                ? library.jar().toString()
                                : "")
                .param("workload", cell.workload().id())
                .param("batch", Integer.toString(cell.batch()))
                .param("input", payload.toString())
                .param(
                        "k",
                        Integer.toString(
                                cell.workload().usesVault() ? cell.recipe().k() : 0))
                .param("plotThreads", Integer.toString(cell.threads()))
                .threads(cell.jmhThreads())
                .forks(1)
                .jvm(cell.jvm().executable().toString())
                .jvmArgsPrepend()
                .jvmArgs(flags.toArray(String[]::new))
                // A single shot times a whole batch of operations. The gate sets each batch, and ends the fork.
                .mode(Mode.SingleShotTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(0)
                .measurementIterations(Integer.MAX_VALUE)
                .addProfiler(Gate.class)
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
            throw explain(rootOf(e));
        } catch (TimeoutException e) {
            throw CellException.failed("the fork did not exit");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw CellException.failed("interrupted");
        }
    }

    private CellException explain(Throwable cause) {
        String message = String.valueOf(cause.getMessage());
        if (cause instanceof UnsupportedException) {
            return CellException.unsupported(message);
        }
        if (cause instanceof VaultException) {
            return CellException.failed(message.replaceFirst("\\.$", ""));
        }
        if (cause instanceof OutOfMemoryError || output.text().contains("OutOfMemoryError")) {
            return CellException.failed("the fork ran out of memory. Give it more with --jvm-args NAME=-Xmx2g");
        }
        if (message.endsWith("exit code 137")) {
            return CellException.failed("the fork was killed, perhaps for lack of memory. Try a lower --memory");
        }
        if (message.startsWith("Forked VM failed")) {
            return CellException.failed("the fork crashed (" + message.replaceFirst(".* with ", "") + "): "
                    + output.complaint().orElse("it gave no reason. Forks need loopback TCP"));
        }
        return CellException.failed("the fork failed: " + cause);
    }

    /** JMH hides the benchmark's own exception among the suppressed ones. */
    private static Throwable rootOf(Throwable thrown) {
        if (thrown.getSuppressed().length > 0) {
            return rootOf(thrown.getSuppressed()[0]);
        }
        return thrown.getCause() == null || thrown instanceof UnsupportedException ? thrown : rootOf(thrown.getCause());
    }
}
