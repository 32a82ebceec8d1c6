package hashbench.measure;

import hashbench.digest.Algorithm;
import hashbench.digest.Library;
import hashbench.digest.Message;
import hashbench.digest.Providers;
import hashbench.digest.Workload;
import hashbench.result.Setup.LibraryInfo;
import hashbench.space.VaultTasks;
import java.io.IOException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Checks a finished fork's work in the parent, where the fork's flags and jars have no say. */
final class Verifier {
    private final Scratch scratch;
    private final List<LibraryInfo> libraries;

    /** Large messages take seconds to hash, and every round asks again. */
    private final Map<Question, String> answers = new HashMap<>();

    private record Question(
            Algorithm algorithm, String provider, Workload workload, Source source, int batch, long operations) {}

    Verifier(Scratch scratch, List<LibraryInfo> libraries) {
        this.scratch = scratch;
        this.libraries = libraries;
    }

    /** {@code operations} is what each thread was told to do, warm-up included. */
    void verify(Cell cell, long operations, Testimony testimony) throws CellException, IOException {
        if (!testimony.did(cell.jmhThreads(), operations)) {
            throw CellException.failed(
                    "the fork did not do the " + operations + " operations it was told to, so its time is void");
        }
        if (cell.provider() instanceof Library library
                && libraries.stream()
                        .noneMatch(planned ->
                                planned.name().equals(library.name()) && testimony.loadedLibrary(planned.sha256()))) {
            throw CellException.failed(
                    "the fork loaded another jar than the one the run began with. Did the file change?");
        }
        if (cell.trap().map(Trap::digests).orElse(true) && !testimony.computed(expected(cell, operations))) {
            throw CellException.failed("wrong digest: the fork's result is not the "
                    + cell.algorithm().title() + " of its input, so its time is void");
        }
    }

    private String expected(Cell cell, long operations) throws IOException {
        if (cell.workload() == Workload.PLOT) {
            return scratch.vault(cell).checksum();
        }
        if (cell.workload() == Workload.LOOKUP) {
            return HexFormat.of()
                    .formatHex(VaultTasks.expectedLookup(
                            cell.recipe(), Providers.witness(cell.algorithm(), cell.provider()), operations));
        }
        // Of the rest, only mining hashes something new in each operation.
        long which = cell.workload() == Workload.MINING ? operations : 1;
        Question question = new Question(
                cell.algorithm(), cell.provider().name(), cell.workload(), cell.source(), cell.batch(), which);
        String answer = answers.get(question);
        if (answer == null) {
            Message message = new Message(scratch.file(cell.source()));
            answer = HexFormat.of()
                    .formatHex(cell.workload()
                            .expected(
                                    Providers.witness(cell.algorithm(), cell.provider()),
                                    message,
                                    cell.batch(),
                                    which));
            answers.put(question, answer);
        }
        return answer;
    }
}
