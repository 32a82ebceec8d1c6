package hashbench.measure;

import hashbench.digest.Hasher;
import hashbench.digest.Message;
import hashbench.digest.Streams;
import hashbench.digest.Workload;
import hashbench.plan.Cell;
import hashbench.plan.Libraries;
import hashbench.plan.Source;
import hashbench.space.Recipe;
import hashbench.space.VaultTasks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;

/** What forks hash, and what they should get. Each input is written once, so that forks start fast and hash the same bytes. */
final class HashInputs {
    private static final HexFormat HEX = HexFormat.of();

    /** {@code checksum} is in hex. */
    private record Plotted(Path file, String checksum) {}

    private final Path folder;
    private final Map<Source, Path> files = new HashMap<>();
    private final Map<Recipe, Plotted> vaults = new HashMap<>();

    /** Large messages take seconds to hash, and every round asks again. */
    private final Map<List<Object>, String> answers = new HashMap<>();

    private final Map<List<Object>, String> fingerprints = new HashMap<>();
    private final Map<List<Object>, Boolean> soundWitnesses = new HashMap<>();

    HashInputs(Path folder) {
        this.folder = folder;
    }

    Path folder() {
        return folder;
    }

    /** What the cell's forks work on: its payload, a vault to search, or a folder to plot in. */
    Path of(Cell cell) throws IOException {
        return switch (cell.workload()) {
            case PLOT -> folder;
            case LOOKUP -> vault(cell).file();
            default -> file(cell.source());
        };
    }

    Path file(Source source) throws IOException {
        return once(files, source, () -> {
            Path file = folder.resolve("payload-" + files.size());
            source.writeTo(file);
            return file;
        });
    }

    private static <K, V> V once(Map<K, V> known, K key, IOSupplier<V> work) throws IOException {
        V value = known.get(key);
        if (value == null) {
            value = work.get();
            known.put(key, value);
        }
        return value;
    }

    private Plotted vault(Cell cell) throws IOException {
        Path file = folder.resolve("vault-" + vaults.size());
        return once(
                vaults,
                cell.recipe(),
                () -> new Plotted(file, HEX.formatHex(VaultTasks.plotOnce(cell.recipe(), () -> witness(cell), file))));
    }

    /** The SHA-256 of a jar. It is read again only if it looks changed. */
    String fingerprint(Path jar) throws IOException {
        List<Object> state = List.of(jar, Files.size(jar), Files.getLastModifiedTime(jar));
        return once(fingerprints, state, () -> Streams.sha256(jar));
    }

    /** Whether the library that checks this cell gives the known answers itself. */
    boolean hasSoundWitness(Cell cell) {
        String name = cell.algorithm().id() + (cell.workload() == Workload.MAC ? KnownAnswers.MAC : "");
        return soundWitnesses.computeIfAbsent(
                List.of(name, cell.provider().name()),
                unseen -> Uncheck.get(() -> KnownAnswers.areGivenBy(witness(cell), name, KnownAnswers.LONGEST)));
    }

    /** In hex, the result of a thread's last operation. */
    String expected(Cell cell, long operations) throws IOException {
        if (cell.workload() == Workload.PLOT) {
            return vault(cell).checksum();
        }
        if (cell.workload() == Workload.LOOKUP) {
            return HEX.formatHex(VaultTasks.expectedLookup(cell.recipe(), witness(cell), operations));
        }
        Message message = new Message(file(cell.source()));
        return once(
                answers,
                question(cell, operations),
                () -> HEX.formatHex(cell.workload().expected(witness(cell), message, cell.batch(), operations)));
    }

    /** For a hash that nothing else implements: whether all its threads agree, with each other and with its first fork. */
    boolean isAsBefore(Cell cell, long operations, String results) {
        return results.lines().count() == 1
                && answers.computeIfAbsent(question(cell, operations), first -> results)
                        .equals(results);
    }

    private static List<Object> question(Cell cell, long operations) {
        long last = cell.workload().changes() ? operations : 1;
        return List.of(cell.algorithm(), cell.provider().name(), cell.workload(), cell.source(), cell.batch(), last);
    }

    /** From another library than the cell's, wherever there is one. */
    private static Hasher witness(Cell cell) {
        return Libraries.modelOf(cell.provider())
                .map(model -> model.open(cell.algorithm()))
                .orElseGet(() -> cell.workload().witness(cell.algorithm(), cell.provider()));
    }
}
