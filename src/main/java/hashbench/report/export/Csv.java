package hashbench.report.export;

import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import hashbench.report.document.Table;
import hashbench.stats.Estimate;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes CSV the same way in every locale, and so that no spreadsheet runs any of it. */
public final class Csv {
    private static final CsvMapper MAPPER = CsvMapper.builder()
            .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
            .build();
    private static final MathContext DIGITS = new MathContext(10);
    private static final Pattern FORMULA = Pattern.compile("(?s)(?!-[\\d.]+$)[=+@\\t\\r-].*");

    private Csv() {}

    public static String of(List<List<String>> rows) throws IOException {
        return MAPPER.writeValueAsString(
                rows.stream().map(row -> row.stream().map(Csv::inert).toList()).toList());
    }

    private static String inert(String text) {
        return FORMULA.matcher(text).matches() ? "'" + text : text;
    }

    public static String number(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString()
                : "";
    }

    /** Adds three columns: the value under this heading, and its bounds. */
    public static <T> Table.Builder<T> estimates(
            Table.Builder<T> table, String heading, Function<T, Optional<Estimate>> estimate) {
        Function<T, List<String>> fields = estimate.andThen(Csv::fields);
        return table.text(heading, row -> fields.apply(row).get(0))
                .text("low", row -> fields.apply(row).get(1))
                .text("high", row -> fields.apply(row).get(2));
    }

    /** The value, then the low and the high bound, which are empty if unknown. */
    public static List<String> fields(Optional<Estimate> estimate) {
        Optional<Estimate.Interval> range = estimate.flatMap(Estimate::interval);
        return Stream.of(
                        estimate.map(Estimate::value),
                        range.map(Estimate.Interval::low),
                        range.map(Estimate.Interval::high))
                .map(Csv::number)
                .toList();
    }

    public static String number(Optional<Double> value) {
        return value.map(known -> number(known.doubleValue())).orElse("");
    }
}
