package hashbench.report.export;

import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import hashbench.stats.Estimate;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.regex.Pattern;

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

    /** The value, then the low and the high bound, which are empty if unknown. */
    public static List<String> fields(Estimate estimate) {
        return List.of(
                number(estimate.value()),
                estimate.interval().map(range -> number(range.low())).orElse(""),
                estimate.interval().map(range -> number(range.high())).orElse(""));
    }
}
