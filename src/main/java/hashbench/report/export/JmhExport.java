package hashbench.report.export;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Turn;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Phase;
import hashbench.result.benchmark.Scores;
import hashbench.stats.Basis;
import hashbench.stats.Series;
import hashbench.stats.Statistics;
import hashbench.support.Groups;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
        Set<Key> disturbed = run.disturbedCells();
        // Viewers tell rows apart by their parameters alone, and put all of those into each label.
        List<String> varying = Axis.varyingIn(run.setup().cells());
        for (List<Sample> group :
                Groups.of(run.samples(), sample -> sample.cell().owner())) {
            ObjectNode row = rows.addObject();
            describe(row, run, group.get(0), varying);
            if (disturbed.contains(group.get(0).cell())) {
                row.put("hashbenchDisturbed", true);
            }
            describeScores(row, group.get(0), group.subList(1, group.size()));
        }
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(rows) + "\n";
    }

    private static void describe(ObjectNode row, Run run, Sample sample, List<String> varying) {
        Fork first = sample.forks().get(0);
        row.put("jmhVersion", run.versions().get("jmh"));
        row.put("hashbenchRun", run.id());
        row.put("hashbenchCpu", run.host().cpu());
        row.put("hashbenchCores", run.host().cores());
        boolean own = sample.cell().isBenchmark();
        row.put("benchmark", own ? sample.cell().get(JmhRow.BENCHMARK) : "hashbench.bench.HashBenchmark.hash");
        row.put("mode", sample.score().isPresent() ? sample.cell().get(JmhRow.MODE) : "avgt");
        row.put("threads", sample.cell().number(Axis.THREADS));
        row.put("forks", sample.forks().size());
        row.put("jvm", "java");
        first.jvm().flags().forEach(row.putArray("jvmArgs")::add);
        row.put("jdkVersion", first.jvm().jdkVersion());
        row.put("vmName", first.jvm().version().replaceFirst(" \\d+[.+ -](?!Bit).*", ""));
        row.put("vmVersion", first.jvm().jdkVersion());
        Optional<Approach> approach = sample.approach();
        describe(row, "warmup", approach.map(Approach::warmup).orElseGet(() -> phaseOf(first.warmup())));
        describe(row, "measurement", approach.map(Approach::measurement).orElseGet(() -> phaseOf(first.measured())));
        ObjectNode parameters = row.putObject("params");
        sample.cell()
                .without(own ? List.of(JmhRow.BENCHMARK, JmhRow.MODE, Axis.THREADS, JmhRow.BATCH_SIZE) : List.of())
                .values()
                .forEach((axis, value) -> {
                    boolean parameter = own && !axis.equals(Axis.JVM) && !axis.equals(Axis.JVM_ARGS);
                    if (parameter || varying.contains(axis) || !Axis.isUsual(axis, value)) {
                        parameters.put(parameter ? axis.replaceFirst("^param-", "") : axis, value);
                    }
                });
    }

    private static Phase phaseOf(List<Turn> turns) {
        return new Phase(turns.isEmpty() ? 0 : 1, Turn.sum(turns).nanos() / 1_000_000 * 1_000_000, 1);
    }

    private static void describe(ObjectNode row, String name, Phase phase) {
        boolean shots = row.path("mode").asText().equals(JmhRow.SINGLE_SHOT);
        row.put(name + "Iterations", phase.iterations());
        row.put(
                name + "Time",
                shots
                        ? "single-shot"
                        : phase.nanos() % 1_000_000 == 0 ? phase.nanos() / 1_000_000 + " ms" : phase.nanos() + " ns");
        row.put(name + "BatchSize", phase.batch());
    }

    /** As in JMH's files, a group's methods are among its secondary scores. */
    private static void describeScores(ObjectNode row, Sample sample, List<Sample> members) {
        ObjectNode primary = row.putObject("primaryMetric");
        ObjectNode secondary = row.putObject("secondaryMetrics");
        describe(primary, secondary, sample, "");
        describe(
                secondary.putObject(JmhRow.ALLOCATION),
                sample.series(Metric.ALLOCATION).orElseThrow().times(1, "B/op"));
        for (Sample member : members) {
            String method = member.cell().get(JmhRow.BENCHMARK).replaceFirst(".*:", "");
            describe(secondary.putObject(method), secondary, member, method + ":");
        }
    }

    private static void describe(ObjectNode metric, ObjectNode secondary, Sample sample, String prefix) {
        describe(metric, sample.score().orElseGet(() -> sample.main().times(1, "ns/op")));
        sample.secondary().forEach((name, score) -> describe(secondary.putObject(prefix + name), score));
        if (sample.cell().get(JmhRow.MODE).equals(JmhRow.SAMPLED)) {
            // Here readers expect the percentiles of the calls, and a histogram.
            ObjectNode percentiles = metric.putObject("scorePercentiles");
            sample.secondary().forEach((name, score) -> {
                if (Scores.isPercentile(name)) {
                    percentiles.put(
                            Double.toString(new BigDecimal(name.substring(1))
                                    .movePointRight(2)
                                    .doubleValue()),
                            score.mean().value());
                }
            });
            ArrayNode histogram = metric.putArray("rawDataHistogram");
            metric.remove("rawData")
                    .forEach(fork -> histogram
                            .addArray()
                            .addArray()
                            .addArray()
                            .add(fork.get(0))
                            .add(1));
        }
    }

    /** Readers take the error to be at 99.9%. Jackson writes NaN as a string, as JMH does. */
    private static void describe(ObjectNode metric, Series series) {
        double[] forks = series.numbers();
        double mean = StatUtils.mean(forks);
        double error = Statistics.margin(forks, Basis.JMH_CONFIDENCE).orElse(Double.NaN);
        metric.put("score", mean).put("scoreError", error);
        metric.putArray("scoreConfidence").add(mean - error).add(mean + error);
        ObjectNode percentiles = metric.putObject("scorePercentiles");
        PERCENTILES.forEach(rank ->
                percentiles.put(rank.toString(), rank == 0 ? StatUtils.min(forks) : StatUtils.percentile(forks, rank)));
        metric.put("scoreUnit", series.unit());
        ArrayNode raw = metric.putArray("rawData");
        Arrays.stream(forks).forEach(value -> raw.addArray().add(value));
    }
}
