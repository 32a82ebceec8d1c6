package hashbench.measure;

import hashbench.digest.Hasher;
import hashbench.measure.plan.Cell;
import hashbench.measure.plan.Jvm;
import hashbench.measure.plan.OptionTable;
import hashbench.measure.plan.QualityTarget;
import hashbench.measure.plan.StoredCommand;
import hashbench.quality.Avalanche;
import hashbench.quality.Census;
import hashbench.quality.MessageKind;
import hashbench.result.Axis;
import hashbench.result.BadInputException;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.result.Setup;
import hashbench.result.Setup.JvmInfo;
import hashbench.result.Sizes;
import hashbench.result.Tally;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** A checked request for quality checks, which needs no forks since nothing is timed. */
public final class Inspection {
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

    private record Trial(QualityTarget target, MessageKind kind, int size) {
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
    private final List<Trial> trials = new ArrayList<>();

    /**
     * Reads {@code --algorithms}, {@code --payloads}, {@code --sizes}, {@code --samples}, {@code --seed}, {@code --quick}, {@code --library} and {@code --classpath}.
     *
     * @throws BadInputException if one of them is wrong
     */
    public Inspection(Request request) {
        this.request = request;
        this.seed = OptionTable.SEED.get(request);
        this.samples = OptionTable.SAMPLES
                .find(request)
                .orElse(OptionTable.QUICK.isIn(request) ? 32_768L : 262_144L)
                .intValue();
        if (samples < FEWEST_SAMPLES) {
            throw OptionTable.SAMPLES.refusal(
                    "--samples " + samples + " is too few to judge. Use " + FEWEST_SAMPLES + " or more.");
        }
        List<QualityTarget> targets = QualityTarget.of(request);
        List<Integer> sizes = sizes(request);
        List<MessageKind> kinds = OptionTable.QUALITY_PAYLOADS.get(request);
        for (QualityTarget target : targets) {
            for (int size : sizes) {
                kinds.forEach(kind -> trials.add(new Trial(target, kind, size)));
            }
        }
        if (trials.size() > MAX_CELLS) {
            throw new BadInputException("these options multiply to more than the limit of " + MAX_CELLS
                    + " cells for quality. Split them over several runs.");
        }
    }

    private static List<Integer> sizes(Request request) {
        List<Long> sizes = OptionTable.QUALITY_SIZES.get(request);
        if (sizes.stream().anyMatch(size -> size < MessageKind.SHORTEST || size > LONGEST)) {
            throw OptionTable.QUALITY_SIZES.refusal("quality takes --sizes from " + MessageKind.SHORTEST + " B to "
                    + Sizes.format(LONGEST) + ", since it hashes each size very often. Choose sizes in that range.");
        }
        return sizes.stream().map(Long::intValue).toList();
    }

    public List<Key> keys() {
        return trials.stream().map(Trial::key).toList();
    }

    /** A rough guess. */
    public Duration duration() {
        return Duration.ofNanos(trials.stream()
                .mapToLong(trial -> samples * (NANOS_PER_SAMPLE + NANOS_PER_SAMPLED_BYTE * trial.size()))
                .sum());
    }

    /** {@code progress} hears the share that is done. The caller holds the {@link MachineLock}. */
    public Run run(DoubleConsumer progress) {
        List<Tally> tallies = new ArrayList<>();
        for (Trial trial : trials) {
            progress.accept((double) tallies.size() / trials.size());
            tallies.add(tally(trial));
        }
        Setup setup = new Setup(
                Stream.concat(Stream.of("quality"), StoredCommand.of(request).stream())
                        .toList(),
                Settings.once(null, null).withSeed(seed),
                keys(),
                trials.stream().map(trial -> trial.target().info()).distinct().toList(),
                List.of(),
                FreshRun.libraries(trials.stream().flatMap(trial -> trial.target().files().stream())),
                List.of(new JvmInfo(Cell.DEFAULT, Jvm.current().version())),
                null,
                null);
        return FreshRun.of(setup, List.of(), List.of()).withTallies(tallies).withComplete(true);
    }

    private Tally tally(Trial trial) {
        Hasher hasher = trial.target().hashers().get();
        if (hasher.digestLength() < SHORTEST_DIGEST || hasher.digestLength() > LONGEST_DIGEST) {
            throw new BadInputException(trial.target().provider() + " has digests of " + hasher.digestLength()
                    + " bytes. quality checks those of " + SHORTEST_DIGEST + " to " + LONGEST_DIGEST + ".");
        }
        int flipTrials = Math.max(FEWEST_FLIP_TRIALS, samples / SAMPLES_PER_FLIP_TRIAL);
        int[][] flips = Avalanche.count(hasher, trial.kind().series(trial.size(), seed), flipTrials);
        Census census = new Census(hasher, trial.kind().series(trial.size(), seed), samples);
        return new Tally(
                trial.key(),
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
