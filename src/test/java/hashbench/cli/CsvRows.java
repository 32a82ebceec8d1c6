package hashbench.cli;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Reads our CSV files back as a script would: by the names of their columns. */
final class CsvRows {
    private CsvRows() {}

    static List<Map<String, String>> of(Path file) throws IOException {
        try (MappingIterator<Map<String, String>> rows = new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .readValues(file.toFile())) {
            return rows.readAll();
        }
    }

    static List<String> column(Path file, String name) throws IOException {
        return of(file).stream().map(row -> row.get(name)).toList();
    }
}
