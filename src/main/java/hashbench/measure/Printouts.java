package hashbench.measure;

import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.support.AtomicFile;
import hashbench.turns.Rounds;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A store that also keeps what the first fork of each cell printed because of the user's flags. */
record Printouts(Rounds.Store store, Path outputFolder) implements Rounds.Store {
    private static final String FOLDER = "printed";

    @Override
    public void save(Run run) throws IOException {
        store.save(run);
    }

    @Override
    public Run keep(Run run, Key cell, String printed) throws IOException {
        String file = AtomicFile.writeNew(
                outputFolder, FOLDER + "/" + cell.stem(), ".txt", printed.getBytes(StandardCharsets.UTF_8));
        return run.withPrintouts(Stream.concat(run.printouts().stream(), Stream.of(new Run.Printout(cell, file)))
                .toList());
    }
}
