package hashbench.input;

import com.fasterxml.jackson.databind.JsonNode;
import hashbench.result.Host;
import hashbench.result.JmhFile;
import hashbench.result.JmhRow;
import hashbench.result.Json;
import hashbench.result.Key;
import hashbench.result.Score;
import hashbench.support.InputFile;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** Reads what {@code -rf json} writes, in any version of JMH. */
public final class JmhJson {

    /** A score lies among its forks' means, up to rounding. */
    private static final double SLACK = 1.01;

    private final InputFile file;
    private final JmhRows rows;
    private String place = "";

    private JmhJson(InputFile file) {
        this.file = file;
        this.rows = new JmhRows(file);
    }

    public static JmhFile read(InputFile file) {
        return new JmhJson(file).read();
    }

    private JmhFile read() {
        JsonNode entries = Uncheck.get(() -> Json.read(new StringReader(file.text()), JsonNode.class, file));
        rows.checkCount(entries.size());

        for (int i = 0; i < entries.size(); i++) {
            JsonNode entry = entries.path(i);
            place = "row " + (i + 1);
            add(entry);
        }
        JsonNode first = entries.path(0);
        String cpu = first.path("hashbenchCpu").textValue();
        return rows.finish(
                first.path("hashbenchRun").textValue(),
                cpu == null ? null : new Host(cpu, first.path("hashbenchCores").asInt(), 0, "", null));
    }

    private void add(JsonNode entry) {
        Map<String, String> parameters = new LinkedHashMap<>();
        entry.path("params")
                .properties()
                .forEach(parameter -> parameters.put(parameter.getKey(), textOf(parameter.getValue())));
        Key cell = rows.cell(
                entry.path("benchmark").asText(""),
                entry.path("mode").asText(""),
                entry.hasNonNull("threads") ? textOf(entry.path("threads")) : "1",
                parameters);

        Map<String, Score> secondary = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> metric : entry.path("secondaryMetrics").properties()) {
            String name = JmhRows.secondaryName(metric.getKey());
            // Other secondary scores may be sums or maxima of their raw data.
            secondary.put(name, score(metric.getValue(), name.equals(JmhRow.ALLOCATION)));
        }
        Score score = score(entry.path("primaryMetric"), true);
        if (!score.forks().isEmpty()
                && (score.value() > Collections.max(score.forks()) * SLACK
                        || score.value() < Collections.min(score.forks()) / SLACK)) {
            throw file.damaged(place + ": the score does not agree with its raw data");
        }
        rows.add(new JmhEntry(
                place,
                JmhRows.withBatch(cell, entry.path("measurementBatchSize").asLong()),
                jvmOf(entry),
                score,
                JmhNumber.read(entry.path("primaryMetric").path("score").asText())
                        .map(JmhNumber::rounding)
                        .orElse(0.0),
                secondary,
                entry.path("hashbenchDisturbed").asBoolean()));
    }

    private static JmhJvm jvmOf(JsonNode entry) {
        return new JmhJvm(
                entry.path("jdkVersion").asText(""),
                entry.path("vmName").asText(""),
                entry.path("vmVersion").asText(""),
                entry.path("jvmArgs").valueStream().map(JsonNode::asText).toList());
    }

    /** A script that saves the file again may write 1 as 1.0. */
    private static String textOf(JsonNode value) {
        return value.isNumber()
                ? JmhNumber.count(value.asText()).map(String::valueOf).orElse(value.asText())
                : value.asText("");
    }

    private Score score(JsonNode metric, boolean withForks) {
        double value = number(metric.path("score"), "the score");
        JsonNode errorNode = metric.path("scoreError");
        double error = errorNode.isMissingNode() || errorNode.isNull() ? Double.NaN : number(errorNode, "the error");
        List<Total> totals = withForks ? totals(metric) : List.of();
        List<Double> means =
                totals.stream().map(total -> total.sum() / total.count()).toList();
        return new Score(
                value,
                Double.isFinite(error) ? error : null,
                (long) totals.stream().mapToDouble(Total::count).sum(),
                metric.path("scoreUnit").asText(""),
                means.stream().allMatch(Double::isFinite) ? means : List.of());
    }

    /** Of one fork's raw values. */
    private record Total(double sum, double count) {}

    /** Raw data is values by fork. In sample mode it is pairs of a value and its count, by iteration, by fork. */
    private List<Total> totals(JsonNode metric) {
        boolean histogram =
                metric.has("rawDataHistogram") && metric.path("rawData").isEmpty();
        List<Total> totals = new ArrayList<>();
        for (JsonNode fork : metric.path(histogram ? "rawDataHistogram" : "rawData")) {
            double sum = 0;
            double count = 0;
            for (JsonNode iteration : fork) {
                for (JsonNode item : histogram ? iteration : List.of(iteration)) {
                    double weight = histogram ? number(item.path(1), "a count in the histogram") : 1;
                    sum += weight * number(histogram ? item.path(0) : item, "a raw value");
                    count += weight;
                }
            }
            totals.add(new Total(sum, count));
        }
        return totals;
    }

    /** NaN if the file says that it does not know. Jackson itself would turn anything into 0. */
    private double number(JsonNode node, String what) {
        if (node.isNumber()) {
            return node.doubleValue();
        }
        // JMH writes what JSON has no number for as a string.
        return Optional.ofNullable(node.textValue())
                .flatMap(JmhNumber::read)
                .map(JmhNumber::value)
                .filter(value -> !Double.isFinite(value))
                .orElseThrow(() -> file.damaged(place + ": " + what + " is missing or not a number"));
    }
}
