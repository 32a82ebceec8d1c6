package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.MadeUp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditedFilesTest {
    @Test
    void anEditedFileIsKeptAndOneThatWasNotIsReplaced(@TempDir Path folder) throws IOException {
        Stored stored = new Stored(folder);
        Path run = stored.run(
                "run", new MadeUp().cell("sha256", 100, 101).cell("md5", 50, 51).run());
        Outcome.of("report", run, "--out", run).expect(0);
        for (String name : List.of("report.md", "summary.csv", "charts/ranking.svg", "charts/ranking.csv")) {
            stored.file("run/" + name, "mine");
        }
        // Other figures, as after --resume, so that every file differs.
        stored.run(
                "run", new MadeUp().cell("sha256", 200, 201).cell("md5", 50, 51).run());
        assertThat(Outcome.of("report", run, "--out", run).expect(0).err()).contains("report.md is kept as");
        assertThat(Outcome.of("report", run, "--out", run).expect(0).err()).isEmpty();
        assertThat(List.of("report-1.md", "summary-1.csv", "charts/ranking-kept-1.svg", "charts/ranking-kept-1.csv"))
                .allSatisfy(name -> assertThat(run.resolve(name)).hasContent("mine"));
        assertThat(run.resolve("report.md")).content().contains("SHA-256");
        assertThat(run.resolve("report-1.html")).doesNotExist();
    }
}
