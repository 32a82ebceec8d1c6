package hashbench.report.export;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hashbench.report.run.Labels;
import hashbench.result.Axis;
import hashbench.result.Basis;
import hashbench.result.Fork;
import hashbench.result.JmhRow;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Statistics;
import hashbench.result.Turn;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A run in the layout of JMH's {@code -rf json}, for tools that read that. Each fork has one "iteration", its mean, so
 * that a reader who pools iterations, as JMH does, still counts forks.
 */
public final class JmhExport {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<Double> PERCENTILES =
            List.of(0.0, 50.0, 90.0, 95.0, 99.0, 99.9, 99.99, 99.999, 99.9999, 100.0);

    private JmhExport() {}

    public static String of(Run run) throws IOException {
        ArrayNode rows = JSON.createArrayNode();
        // Viewers tell rows apart by their parameters alone, and put all of those into each label.
        List<String> varying = Axis.varyingIn(run.setup().cells());
        run.samples().forEach(sample -> describe(rows.addObject(), run, sample, varying));
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(rows) + "\n";
    }

    private static void describe(ObjectNode row, Run run, Sample sample, List<String> varying) {
        Fork first = sample.forks().get(0);
        row.put("jmhVersion", run.versions().get("jmh"));
        row.put("hashbenchRun", run.id());
        boolean own = sample.cell().isBenchmark();
        row.put("benchmark", own ? sample.cell().get(JmhRow.BENCHMARK) : "hashbench.bench.HashBenchmark.hash");
        row.put("mode", "avgt");
        row.put("threads", sample.cell().number(Axis.THREADS));
        row.put("forks", sample.forks().size());
        row.put("jvm", "java");
        first.jvm().flags().forEach(row.putArray("jvmArgs")::add);
        row.put("jdkVersion", first.jvm().jdkVersion());
        row.put("vmName", first.jvm().version().replaceFirst(" \\d+[.+ -](?!Bit).*", ""));
        row.put("vmVersion", first.jvm().jdkVersion());
        row.put("warmupIterations", first.warmup().isEmpty() ? 0 : 1);
        row.put("warmupTime", Turn.sum(first.warmup()).nanos() / 1_000_000 + " ms");
        row.put("warmupBatchSize", 1);
        row.put("measurementIterations", 1);
        row.put("measurementTime", first.total().nanos() / 1_000_000 + " ms");
        row.put("measurementBatchSize", 1);
        ObjectNode parameters = row.putObject("params");
        sample.cell()
                .without(own ? List.of(JmhRow.BENCHMARK, Axis.THREADS) : List.of())
                .values()
                .forEach((axis, value) -> {
                    boolean parameter = own && !axis.equals(Axis.JVM) && !axis.equals(Axis.JVM_ARGS);
                    if (parameter || varying.contains(axis) || !Labels.goesWithoutSaying(axis, value)) {
                        parameters.put(axis, value);
                    }
                });
        describe(row.putObject("primaryMetric"), sample.values(Metric.TIME), "ns/op");
        describe(
                row.putObject("secondaryMetrics").putObject(JmhRow.ALLOCATION),
                sample.values(Metric.ALLOCATION),
                "B/op");
    }

    /** Readers take the error to be at 99.9%. Jackson writes NaN as a string, as JMH does. */
    private static void describe(ObjectNode metric, double[] forks, String unit) {
        double mean = StatUtils.mean(forks);
        double error = Statistics.margin(forks, Basis.JMH_CONFIDENCE).orElse(Double.NaN);
        metric.put("score", mean).put("scoreError", error);
        metric.putArray("scoreConfidence").add(mean - error).add(mean + error);
        ObjectNode percentiles = metric.putObject("scorePercentiles");
        PERCENTILES.forEach(rank ->
                percentiles.put(rank.toString(), rank == 0 ? StatUtils.min(forks) : StatUtils.percentile(forks, rank)));
        metric.put("scoreUnit", unit);
        ArrayNode raw = metric.putArray("rawData");
        Arrays.stream(forks).forEach(value -> raw.addArray().add(value));
    }
}
