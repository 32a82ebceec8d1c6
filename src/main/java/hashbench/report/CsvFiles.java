package hashbench.report;

import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import hashbench.result.Axis;
import hashbench.result.Estimate.Interval;
import hashbench.result.Fork;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Sample;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The figures for scripts and spreadsheets. A metric that is not available has no row. */
final class CsvFiles {
    private static final CsvMapper CSV = CsvMapper.builder()
            .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
            .build();
    private static final MathContext DIGITS = new MathContext(10);

    private CsvFiles() {}

    static String summary(List<Sample> samples) throws IOException {
        List<List<String>> rows = new ArrayList<>(List.of(header("metric", "unit", "mean", "low", "high", "forks")));
        for (Sample sample : samples) {
            for (Metric metric : Metric.values()) {
                sample.estimate(metric)
                        .ifPresent(estimate -> rows.add(row(
                                sample.cell(),
                                metric.id(),
                                metric.unit(),
                                number(estimate.value()),
                                estimate.interval()
                                        .map(Interval::low)
                                        .map(CsvFiles::number)
                                        .orElse(""),
                                estimate.interval()
                                        .map(Interval::high)
                                        .map(CsvFiles::number)
                                        .orElse(""),
                                Integer.toString(sample.values(metric).length))));
            }
        }
        return CSV.writeValueAsString(rows);
    }

    static String samples(List<Sample> samples) throws IOException {
        List<List<String>> rows = new ArrayList<>(List.of(header("round", "metric", "unit", "value")));
        for (Sample sample : samples) {
            for (Fork fork : sample.forks()) {
                for (Metric metric : Metric.values()) {
                    metric.of(fork, sample.host())
                            .ifPresent(value -> rows.add(row(
                                    sample.cell(),
                                    Integer.toString(fork.round()),
                                    metric.id(),
                                    metric.unit(),
                                    number(value))));
                }
            }
        }
        return CSV.writeValueAsString(rows);
    }

    private static List<String> header(String... rest) {
        return Stream.concat(Axis.ALL.stream(), Stream.of(rest)).toList();
    }

    private static List<String> row(Key cell, String... rest) {
        return Stream.concat(Axis.ALL.stream().map(cell::get).map(CsvFiles::inert), Stream.of(rest))
                .toList();
    }

    /** A spreadsheet would run text that starts like a formula. */
    private static String inert(String text) {
        return text.matches("(?s)[=+@\\t\\r-].*") ? "'" + text : text;
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString();
    }
}
