package hashbench.quality;

import hashbench.digest.Hasher;
import hashbench.measure.FreshRun;
import hashbench.measure.Step;
import hashbench.plan.Cell;
import hashbench.plan.Jvm;
import hashbench.plan.OptionTable;
import hashbench.plan.Request;
import hashbench.plan.StoredCommand;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.result.Setup;
import hashbench.result.Setup.JvmInfo;
import hashbench.result.Tally;
import hashbench.support.BadInputException;
import hashbench.support.Sizes;
import hashbench.turns.Progress;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A checked request for quality checks, which needs no forks since nothing is timed. */
public final class QualityRun implements Step {
    private static final int FEWEST_SAMPLES = 256;

    private static final int LONGEST = 4096;
    private static final int MAX_CELLS = 120;
    private static final int SHORTEST_DIGEST = 4;
    private static final int LONGEST_DIGEST = 64;

    /** Each trial hashes a message 257 times, so this makes both halves of a tally about equal work. */
    private static final int SAMPLES_PER_FLIP_TRIAL = 256;

    private static final int FEWEST_FLIP_TRIALS = 64;

    /** For the forecast: counting, and a slow hash. */
    private static final long NANOS_PER_SAMPLE = 3000;

    private static final long NANOS_PER_SAMPLED_BYTE = 10;

    private record Subject(QualityTarget target, MessageKind kind, int size) {
        Key key() {
            return Key.EMPTY
                    .with(Axis.ALGORITHM, target.info().id())
                    .with(Axis.PROVIDER, target.provider())
                    .with(Axis.SIZE, size)
                    .with(Axis.THREADS, 1)
                    .with(Axis.WORKLOAD, "quality")
                    .with(Axis.PAYLOAD, kind.id())
                    .with(Axis.PROCESSES, 1)
                    .with(Axis.JVM, Cell.DEFAULT)
                    .with(Axis.JVM_ARGS, Cell.DEFAULT);
        }
    }

    private final Request request;
    private final long seed;
    private final int samples;
    private final List<Subject> subjects = new ArrayList<>();

    /**
     * Reads {@code --algorithms}, {@code --payloads}, {@code --sizes}, {@code --samples}, {@code --seed}, {@code --quick}, {@code --library} and {@code --classpath}.
     *
     * @throws BadInputException if one of them is wrong
     */
    public QualityRun(Request request) {
        this.request = request;
        this.seed = OptionTable.SEED.get(request);
        this.samples = QualityOptions.SAMPLES
                .find(request)
                .orElse(OptionTable.QUICK.isIn(request) ? 32_768L : 262_144L)
                .intValue();
        if (samples < FEWEST_SAMPLES) {
            throw QualityOptions.SAMPLES.refusal(
                    "--samples " + samples + " is too few to judge. Use " + FEWEST_SAMPLES + " or more.");
        }
        List<QualityTarget> targets = QualityTarget.of(request);
        List<Integer> sizes = sizes(request);
        List<MessageKind> kinds = QualityOptions.PAYLOADS.get(request);
        for (QualityTarget target : targets) {
            for (int size : sizes) {
                kinds.forEach(kind -> subjects.add(new Subject(target, kind, size)));
            }
        }
        if (subjects.size() > MAX_CELLS) {
            throw new BadInputException("these options multiply to more than the limit of " + MAX_CELLS
                    + " cells for quality. Split them over several runs.");
        }
    }

    private static List<Integer> sizes(Request request) {
        List<Long> sizes = QualityOptions.SIZES.get(request);
        if (sizes.stream().anyMatch(size -> size < MessageKind.SHORTEST || size > LONGEST)) {
            throw QualityOptions.SIZES.refusal("quality takes --sizes from " + MessageKind.SHORTEST + " B to "
                    + Sizes.format(LONGEST) + ", since it hashes each size very often. Choose sizes in that range.");
        }
        return sizes.stream().map(Long::intValue).toList();
    }

    @Override
    public List<Key> keys() {
        return subjects.stream().map(Subject::key).toList();
    }

    @Override
    public Duration duration(Optional<Run> earlier) {
        return durationOf(earlier.isPresent() ? List.of() : subjects);
    }

    private Duration durationOf(List<Subject> some) {
        return Duration.ofNanos(some.stream()
                .mapToLong(subject -> samples * (NANOS_PER_SAMPLE + NANOS_PER_SAMPLED_BYTE * subject.size()))
                .sum());
    }

    /** It is short, so it is not resumed halfway. */
    @Override
    public Run run(Optional<Run> earlier, Context context) throws IOException {
        Run run = earlier.orElseGet(() -> count(context.progress()));
        context.store().save(run);
        return run;
    }

    public Run count(Progress progress) {
        List<Tally> tallies = new ArrayList<>();
        for (Subject subject : subjects) {
            progress.busy("counting", durationOf(subjects.subList(tallies.size(), subjects.size())));
            tallies.add(tally(subject));
        }
        Setup setup = new Setup(
                Stream.concat(Stream.of("quality"), StoredCommand.of(request).stream())
                        .toList(),
                Settings.once(null, null).withSeed(seed),
                keys(),
                subjects.stream()
                        .map(subject -> subject.target().info())
                        .distinct()
                        .toList(),
                List.of(),
                FreshRun.libraries(subjects.stream().flatMap(subject -> subject.target().files().stream())),
                List.of(new JvmInfo(Cell.DEFAULT, Jvm.current().version())),
                null,
                null,
                null);
        return FreshRun.of(setup, List.of(), List.of()).withTallies(tallies).withComplete(true);
    }

    private Tally tally(Subject subject) {
        Hasher hasher = subject.target().hashers().get();
        if (hasher.digestLength() < SHORTEST_DIGEST || hasher.digestLength() > LONGEST_DIGEST) {
            throw new BadInputException(subject.target().provider() + " has digests of " + hasher.digestLength()
                    + " bytes. quality checks those of " + SHORTEST_DIGEST + " to " + LONGEST_DIGEST + ".");
        }
        int flipTrials = Math.max(FEWEST_FLIP_TRIALS, samples / SAMPLES_PER_FLIP_TRIAL);
        int[][] flips = Avalanche.count(hasher, subject.kind().series(subject.size(), seed), flipTrials);
        Census census = new Census(hasher, subject.kind().series(subject.size(), seed), samples);
        return new Tally(
                subject.key(),
                lists(census.byteCounts()),
                flipTrials,
                lists(flips),
                census.collisions(),
                census.truncatedBits(),
                census.frontCollisions(),
                census.backCollisions());
    }

    private static List<List<Integer>> lists(int[][] rows) {
        return Arrays.stream(rows)
                .map(row -> Arrays.stream(row).boxed().toList())
                .toList();
    }
}
