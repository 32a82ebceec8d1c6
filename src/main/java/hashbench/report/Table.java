package hashbench.report;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A table, column by column. */
record Table(List<Column> columns) implements Document.Block {
    /** Numbers are aligned to the right. Prose is sentences, which may wrap. */
    record Column(String heading, boolean numeric, boolean prose, List<String> entries) {
        static <T> Column text(String heading, List<T> rows, Function<T, String> entry) {
            return new Column(heading, false, false, rows.stream().map(entry).toList());
        }

        static <T> Column prose(String heading, List<T> rows, Function<T, String> entry) {
            return new Column(heading, false, true, rows.stream().map(entry).toList());
        }

        static <T> Column numbers(String heading, List<T> rows, Function<T, String> entry) {
            return new Column(heading, true, false, rows.stream().map(entry).toList());
        }
    }

    /** A column that is empty in every row is left out. */
    Table {
        columns = columns.stream()
                .filter(column -> !column.entries().stream().allMatch(String::isEmpty))
                .toList();
    }

    List<String> headings() {
        return columns.stream().map(Column::heading).toList();
    }

    List<List<String>> rows() {
        return IntStream.range(
                        0, columns.isEmpty() ? 0 : columns.get(0).entries().size())
                .mapToObj(row -> columns.stream()
                        .map(column -> column.entries().get(row))
                        .toList())
                .toList();
    }
}
