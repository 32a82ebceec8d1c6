package hashbench.measure;

import hashbench.digest.Library;
import hashbench.digest.Streams;
import hashbench.digest.Versions;
import hashbench.host.Counters;
import hashbench.host.HostProbe;
import hashbench.measure.plan.Cell;
import hashbench.measure.plan.Source;
import hashbench.result.Gap;
import hashbench.result.Run;
import hashbench.result.Setup;
import hashbench.result.Setup.JvmInfo;
import hashbench.result.Setup.LibraryInfo;
import hashbench.result.Setup.PayloadInfo;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;

/** Writes down a plan and its circumstances as a run that has no forks yet. */
final class FreshRun {
    private FreshRun() {}

    static Run of(Plan plan, HashInputs inputs, Counters.Hardware hardware) throws IOException {
        List<Gap> notOffered = plan.cells().stream()
                .filter(cell -> !cell.isOffered())
                .map(cell -> new Gap(
                        cell.key(),
                        Gap.Kind.UNSUPPORTED,
                        "not offered by " + cell.provider().name()))
                .toList();
        List<String> notes = new ArrayList<>(Warnings.about(plan));
        if (plan.settings().counters() && !hardware.perf()) {
            notes.add(
                    "cycles and cache misses are not available: `perf stat -e cycles true` gives no count on this machine.");
        }
        if (plan.settings().counters() && hardware.rapl().isEmpty()) {
            notes.add("energy is not available: this machine has no RAPL counters that this user may read.");
        }
        return of(setup(plan, inputs), notes, notOffered);
    }

    static Run of(Setup setup, List<String> notes, List<Gap> gaps) {
        return new Run(
                UUID.randomUUID().toString(),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                false,
                new TreeMap<>(Map.of("hashbench", Versions.of("hashbench"), "jmh", Versions.of("jmh"))),
                HostProbe.host(),
                setup,
                notes,
                gaps,
                List.of());
    }

    private static Setup setup(Plan plan, HashInputs inputs) throws IOException {
        List<PayloadInfo> payloads = new ArrayList<>();
        for (Source source : distinct(plan, Cell::source)) {
            payloads.add(new PayloadInfo(
                    source.kind(),
                    source.size(),
                    Streams.sha256(inputs.file(source)),
                    source.fileName().orElse(null)));
        }
        List<LibraryInfo> libraries = new ArrayList<>();
        for (Object provider : distinct(plan, Cell::provider)) {
            if (provider instanceof Library library) {
                libraries.add(new LibraryInfo(
                        library.name(),
                        String.valueOf(library.jar().getFileName()),
                        inputs.fingerprint(library.jar())));
            }
        }
        return new Setup(
                plan.command(),
                plan.settings(),
                distinct(plan, Cell::key),
                distinct(plan, cell -> Cell.infoOf(cell.algorithm())),
                payloads,
                libraries,
                distinct(plan, cell -> new JvmInfo(cell.jvm().name(), cell.jvm().version())),
                plan.shard().orElse(null));
    }

    private static <T> List<T> distinct(Plan plan, Function<Cell, T> part) {
        return plan.cells().stream().map(part).distinct().toList();
    }
}
