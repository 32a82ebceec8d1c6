package hashbench.report.document;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table, column by column. */
public record Table(List<Column> columns) implements Document.Block {
    /** Numbers are aligned to the right. Prose is sentences, which may wrap. A verdict begins with its word, and gets a colour. */
    public enum Style {
        TEXT,
        PROSE,
        NUMBERS,
        VERDICTS
    }

    public record Column(String heading, Style style, List<String> entries) {
        public boolean numeric() {
            return style == Style.NUMBERS;
        }

        /** Of its longest text, as that is written. */
        public int width(UnaryOperator<String> written) {
            return Stream.concat(Stream.of(heading), entries.stream())
                    .map(written)
                    .mapToInt(String::length)
                    .max()
                    .orElseThrow();
        }

        public boolean prose() {
            return style == Style.PROSE;
        }
    }

    /** Makes each column from a function of the row. */
    public record Builder<T>(List<T> rows, List<Column> columns) {
        public Builder<T> text(String heading, Function<T, String> entry) {
            return add(heading, Style.TEXT, entry);
        }

        public Builder<T> prose(String heading, Function<T, String> entry) {
            return add(heading, Style.PROSE, entry);
        }

        public Builder<T> numbers(String heading, Function<T, String> entry) {
            return add(heading, Style.NUMBERS, entry);
        }

        public Builder<T> verdicts(Function<T, String> entry) {
            return verdicts("Verdict", entry);
        }

        public Builder<T> verdicts(String heading, Function<T, String> entry) {
            return add(heading, Style.VERDICTS, entry);
        }

        /** For a file: the headings and then every row, with empty columns too. */
        public List<List<String>> lines() {
            List<List<String>> lines = new ArrayList<>(
                    List.of(columns.stream().map(Column::heading).toList()));
            IntStream.range(0, rows.size())
                    .forEach(row -> lines.add(columns.stream()
                            .map(column -> column.entries().get(row))
                            .toList()));
            return lines;
        }

        private Builder<T> add(String heading, Style style, Function<T, String> entry) {
            columns.add(new Column(heading, style, rows.stream().map(entry).toList()));
            return this;
        }

        public Table build() {
            return new Table(columns);
        }
    }

    /** A column that is empty in every row is left out. */
    public Table {
        columns = columns.stream()
                .filter(column -> !column.entries().stream().allMatch(String::isEmpty))
                .toList();
    }

    public static <T> Builder<T> over(List<T> rows) {
        return new Builder<>(rows, new ArrayList<>());
    }

    /** The other must have as many rows. */
    public Table beside(Table other) {
        return new Table(Stream.concat(columns.stream(), other.columns.stream()).toList());
    }

    public List<String> headings() {
        return columns.stream().map(Column::heading).toList();
    }

    public List<List<String>> rows() {
        return IntStream.range(
                        0, columns.isEmpty() ? 0 : columns.get(0).entries().size())
                .mapToObj(row -> columns.stream()
                        .map(column -> column.entries().get(row))
                        .toList())
                .toList();
    }
}
