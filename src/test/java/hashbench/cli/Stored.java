package hashbench.cli;

import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the files that {@code report} and {@code compare} are given. */
record Stored(Path folder) {
    static final String HEADING =
            "\"Benchmark\",\"Mode\",\"Threads\",\"Samples\",\"Score\",\"Score Error (99.9%)\",\"Unit\"";

    Path csv(String name, String... rows) throws IOException {
        return file(name, HEADING + "\r\n" + String.join("\r\n", rows) + "\r\n");
    }

    Path file(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), content);
    }

    /** Returns the run's folder. */
    Path run(String name, Run run) throws IOException {
        Path own = Files.createDirectories(folder.resolve(name));
        ResultFile.write(own.resolve(ResultFile.NAME), Results.of(List.of(run)));
        return own;
    }

    Path out() {
        return folder.resolve("out");
    }

    List<String> column(String file, String name) throws IOException {
        return CsvRows.column(out().resolve(file), name);
    }
}
