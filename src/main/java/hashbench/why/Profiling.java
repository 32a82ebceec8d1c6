package hashbench.why;

import hashbench.result.Axis;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Settings;
import hashbench.support.AtomicFile;
import hashbench.turns.ForkSpec;
import hashbench.turns.Load;
import hashbench.turns.Progress;
import hashbench.turns.Rounds;
import hashbench.turns.fork.FlightRecording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Profiles each cell that has figures, in a fork of its own. The recorder slows a fork, so its times count nowhere. */
public record Profiling(Rounds rounds, ForkSpec.Author author, Path scratch, Path outputFolder) {
    /** About how long one cell takes. */
    public static final Duration EACH = Duration.ofSeconds(5);

    /** Long enough for some 900 samples. */
    public static final long WATCHED_NANOS = 2_000_000_000L;

    /** For hashes. Always warm, also where the cells were measured cold. */
    private static final Settings SETTINGS = Settings.once(WATCHED_NANOS, null);

    private static final String FOLDER = "recordings";
    private static final int MAX_NAME_LENGTH = 60;

    public Run addTo(Run start, List<Load> loads, Rounds.Store store, Progress progress) throws IOException {
        Set<Key> due = start.samples().stream()
                .filter(sample -> sample.profile().isEmpty())
                .map(Sample::cell)
                .collect(Collectors.toSet());
        List<Load> cells =
                loads.stream().filter(load -> due.contains(load.cell())).toList();
        Run run = start;
        for (int done = 0; done < cells.size(); done++) {
            progress.busy(
                    "profiling cell " + (done + 1) + " of " + cells.size(), EACH.multipliedBy(cells.size() - done));
            run = profile(run, cells.get(done));
            store.save(run);
        }
        return run;
    }

    private Run profile(Run run, Load load) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.jfr").isEmpty()) {
            return run.withNote("there are no profiles, because this Java has no Flight Recorder. Use a full JDK.");
        }
        Path recording = scratch.resolve("profile-" + run.profiles().size() + ".jfr");
        AtomicReference<Instant> warm = new AtomicReference<>(Instant.now());
        Progress watcher = new Progress() {
            @Override
            public void warmedUp() {
                warm.set(Instant.now());
            }
        };
        ForkSpec spec = author.describe(load).recordedTo(recording);
        Rounds.Outcome outcome = rounds.aside(load, spec, SETTINGS, watcher);
        if (!outcome.gaps().isEmpty()) {
            return run.withNote(
                    "a cell has no profile: " + outcome.gaps().get(0).reason() + ".");
        }
        // The recorder must wait for a thread that has no core, so with too many nothing says how many samples are due.
        int sampled = load.threads() > run.host().cores() ? 0 : Math.min(load.threads(), FlightRecording.MOST_THREADS);
        long busy = outcome.forks().get(0).total().nanos() * sampled;
        Optional<byte[]> shareable = Recordings.shareable(recording, spec.secrets());
        Run profiled = run.withProfile(Recordings.read(
                recording,
                load.cell(),
                Objects.requireNonNull(warm.get()),
                busy,
                shareable.isPresent() ? keep(shareable.get(), load.cell()) : ""));
        return shareable.isPresent()
                ? profiled
                : profiled.withNote(
                        "a recording is not kept. Its JVM ran another, which put flags and other private facts into ours.");
    }

    /** Writes the recording to the output folder, under a name that is not taken, and returns that. */
    private String keep(byte[] recording, Key cell) throws IOException {

        String stem = StringUtils.right(
                String.join(
                                "-",
                                cell.only(List.of(
                                                cell.isBenchmark() ? JmhRow.BENCHMARK : Axis.ALGORITHM,
                                                cell.sideAxis()))
                                        .values()
                                        .values())
                        .replaceAll("[^A-Za-z0-9.-]", "_"),
                MAX_NAME_LENGTH);
        Path folder = Files.createDirectories(outputFolder.resolve(FOLDER));
        Path file = AtomicFile.unused(twin -> folder.resolve(stem + (twin == 1 ? "" : "-" + twin) + ".jfr"));
        AtomicFile.write(file, recording);
        return FOLDER + "/" + file.getFileName();
    }
}
