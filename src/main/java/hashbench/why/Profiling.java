package hashbench.why;

import hashbench.result.Fork;
import hashbench.result.Key;
import hashbench.result.Profile;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Settings;
import hashbench.support.AtomicFile;
import hashbench.turns.ForkSpec;
import hashbench.turns.Load;
import hashbench.turns.Progress;
import hashbench.turns.Rounds;
import hashbench.why.jit.JitLog;
import hashbench.why.sampled.MethodSums;
import hashbench.why.sampled.Recorded;
import hashbench.why.sampled.Shareable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Profiles each cell that has figures, in a fork of its own. Watching slows a fork, so its times count nowhere. */
public record Profiling(Rounds rounds, ForkSpec.Author author, Path scratch, Path outputFolder) {
    /** About how long one cell takes. */
    public static final Duration EACH = Duration.ofSeconds(7);

    /** Long enough for some 900 samples. */
    private static final long SHORTEST_NANOS = 2_000_000_000L;

    /** A cell that was measured for longer is watched for longer, up to this. */
    public static final long LONGEST_NANOS = 3_000_000_000L;

    /** A cold cell's findings are of as long a start as was measured, or of this if that has too few samples. */
    private static final long SHORTEST_START_NANOS = 250_000_000;

    private static final String FOLDER = "recordings";

    /** A cell to profile. {@code compiled} is where its sources are looked for, before its class path. */
    public record Subject(Load load, List<Path> compiled) {}

    /** How long a cell is watched that was measured for so long. */
    public static long watchedNanos(long measuredNanos) {
        return Math.max(SHORTEST_NANOS, Math.min(LONGEST_NANOS, measuredNanos));
    }

    public Run addTo(Run start, List<Subject> subjects, Rounds.Store store, Progress progress) throws IOException {
        Map<Key, Fork> due = start.samples().stream()
                .filter(sample -> sample.profile().isEmpty())
                .collect(Collectors.toMap(Sample::cell, sample -> sample.forks().get(0)));
        List<Subject> cells = subjects.stream()
                .filter(subject -> due.containsKey(subject.load().cell()))
                .toList();
        Run run = start;
        for (int done = 0; done < cells.size(); done++) {
            progress.busy(
                    "profiling cell " + (done + 1) + " of " + cells.size(), EACH.multipliedBy(cells.size() - done));
            Subject subject = cells.get(done);
            run = profile(
                    run, subject, Objects.requireNonNull(due.get(subject.load().cell())));
            store.save(run);
        }
        return run;
    }

    private Run profile(Run run, Subject subject, Fork measured) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.jfr").isEmpty()) {
            return run.withNote("there are no profiles, because this Java has no Flight Recorder. Use a full JDK.");
        }
        Path folder = Files.createTempDirectory(scratch, "profile");
        try {
            return profile(run, subject, measured, folder);
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private Run profile(Run run, Subject subject, Fork measured, Path folder) throws IOException {
        Load load = subject.load();
        Path recording = folder.resolve("recording.jfr");
        Path log = folder.resolve("jit.log");
        ForkSpec spec = author.describe(load).plus(JitLog.flagsFor(log)).recordedTo(recording);
        long nanos = watchedNanos(measured.total().nanos());
        Timeline all = new Timeline();
        Rounds.Outcome outcome = rounds.aside(
                load, spec, Settings.once(nanos, run.setup().settings().warmupNanos()), all);
        if (!outcome.gaps().isEmpty()) {
            return run.withNote(
                    "a cell has no profile: " + outcome.gaps().get(0).reason() + ".");
        }
        Recorded whole;
        Optional<byte[]> shareable;
        try {
            whole = Recorded.read(recording);
            shareable = Shareable.of(recording, spec.secrets());
        } catch (IOException | RuntimeException e) {
            return run.withNote(
                    "a cell has no profile: its recording is missing, damaged or of a kind that hashbench does not know.");
        }
        boolean cold = measured.warmup().isEmpty();
        Timeline timeline =
                cold ? all.first(Math.max(SHORTEST_START_NANOS, measured.total().nanos())) : all;
        Recorded watched = whole.between(timeline.start(), timeline.end());
        TimeSplit time =
                TimeSplit.of(watched, timeline, load.threads(), run.host().cores());
        Analysis analysis = new Analysis(
                new Analysis.Evidence(whole, watched, timeline, time, log, spec.flags(), spec.benchmark()),
                new Sources(
                        Stream.concat(subject.compiled().stream(), spec.code().classPath().stream())
                                .toList(),
                        spec.secrets()));
        Run profiled = run.withProfile(new Profile(
                load.cell(),
                shareable.isPresent()
                        ? AtomicFile.writeNew(
                                outputFolder, FOLDER + "/" + load.cell().stem(), ".jfr", shareable.get())
                        : "",
                time.samplesDue(),
                MethodSums.of(watched.samples()),
                MethodSums.of(watched.garbage()),
                analysis.insight(cold ? Curves.of(all, whole, load.threads()) : Optional.empty())));
        return shareable.isPresent()
                ? profiled
                : profiled.withNote(
                        "a recording is not kept. Its JVM ran another, which put flags and other private facts into ours.");
    }
}
