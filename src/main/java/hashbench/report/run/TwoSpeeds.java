package hashbench.report.run;

import hashbench.report.document.Numbers;
import hashbench.result.Fork;
import hashbench.result.Sample;
import hashbench.result.Statistics;
import hashbench.result.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A machine that ran at two clearly different speeds, which did not slow two cells alike. No schedule can remove that from
 * their ratio, so the reader is told.
 *
 * @param fast the first cell's speed over the second's, in the fast stretches
 * @param slow the same in the slow stretches
 */
public record TwoSpeeds(double fast, double slow) {
    private static final int FEWEST_TURNS = 60;

    /** Rarer slow turns are a cell's own: a collection, or a slow call. */
    private static final double LEAST_SHARE = 0.15;

    private static final double LEAST_GAP = Math.log(1.1);

    /** In standard deviations within a speed. Cutting one hump of any usual shape in two gives under 3.5. */
    private static final double LEAST_SEPARATION = 4;

    /** How much more often than by chance both cells must be slow at the same moments (Cohen's kappa). */
    private static final double LEAST_AGREEMENT = 0.3;

    /** Higher than usual, since a report looks at many pairs. */
    private static final double CONFIDENCE = 0.99;

    private static final double LEAST_DIFFERENCE = Math.log(1.05);

    /** The logarithms of a cell's time per hash at each speed, and the border between them. */
    private record Split(double fast, double slow, double border) {
        /** NaN if the fork saw only one speed. */
        double slowdownIn(Fork fork) {
            Map<Boolean, List<Double>> bySpeed = fork.measured().stream()
                    .map(TwoSpeeds::logTime)
                    .collect(Collectors.partitioningBy(time -> time < border));
            ToDoubleFunction<Boolean> median = isFast -> StatUtils.percentile(
                    bySpeed.getOrDefault(isFast, List.of()).stream()
                            .mapToDouble(Double::doubleValue)
                            .toArray(),
                    50);
            return median.applyAsDouble(false) - median.applyAsDouble(true);
        }
    }

    public static Optional<TwoSpeeds> between(Sample one, Sample other) {
        if (!one.tookTurnsWith(other)) {
            return Optional.empty();
        }
        return split(one)
                .flatMap(ours -> split(other)
                        .filter(theirs -> ratioMoves(one, ours, other, theirs)
                                && agreement(one, ours, other, theirs) > LEAST_AGREEMENT)
                        .map(theirs ->
                                new TwoSpeeds(Math.exp(theirs.fast - ours.fast), Math.exp(theirs.slow - ours.slow))));
    }

    /** How much the ratio moves, on the logarithmic scale. */
    public double difference() {
        return Math.abs(Math.log(fast / slow));
    }

    /** {@code ratio} puts a figure such as {@code 1.50x} into words. */
    public String sentence(UnaryOperator<String> ratio) {
        return "The machine ran at two speeds, and the ratio depends on which. In its fast stretches "
                + ratio.apply(Numbers.round(fast) + "x") + "; in its slow ones, " + Numbers.round(slow) + "x.";
    }

    /** The fork is the unit of evidence here too: the ratio must move the same way round after round. */
    private static boolean ratioMoves(Sample one, Split ours, Sample other, Split theirs) {
        Map<Integer, Double> rivals = other.forks().stream().collect(Collectors.toMap(Fork::group, theirs::slowdownIn));
        double[] moves = one.forks().stream()
                .mapToDouble(fork -> ours.slowdownIn(fork) - rivals.getOrDefault(fork.group(), Double.NaN))
                .filter(move -> !Double.isNaN(move))
                .toArray();
        double overall = (ours.slow - ours.fast) - (theirs.slow - theirs.fast);
        return Math.abs(overall) > LEAST_DIFFERENCE
                && Statistics.margin(moves, CONFIDENCE)
                        .filter(margin -> Math.signum(overall) * StatUtils.mean(moves) > margin)
                        .isPresent();
    }

    /** Cuts the turns where the two groups are furthest apart (Otsu's method). */
    private static Optional<Split> split(Sample sample) {
        double[] all = sample.forks().stream()
                .flatMap(fork -> fork.measured().stream())
                .mapToDouble(TwoSpeeds::logTime)
                .sorted()
                .toArray();
        if (all.length < FEWEST_TURNS) {
            return Optional.empty();
        }
        // Without the spikes, which would pass for a group of their own.
        int count = all.length * 95 / 100;
        double total = StatUtils.sum(all, 0, count);
        double below = 0;
        double best = -1;
        int cut = 1;
        for (int i = 1; i < count; i++) {
            below += all[i - 1];
            double apart = Math.pow((total - below) / (count - i) - below / i, 2) * i * (count - i);
            if (apart > best) {
                best = apart;
                cut = i;
            }
        }
        Split split = new Split(StatUtils.mean(all, 0, cut), StatUtils.mean(all, cut, count - cut), all[cut]);
        double spread = Math.sqrt(
                (StatUtils.variance(all, 0, cut) * cut + StatUtils.variance(all, cut, count - cut) * (count - cut))
                        / count);
        boolean clear = Math.min(cut, count - cut) >= LEAST_SHARE * count
                && split.slow - split.fast > Math.max(LEAST_GAP, LEAST_SEPARATION * spread);
        return clear ? Optional.of(split) : Optional.empty();
    }

    /** Two cells' turns are spread over the same stretch of time, so equal shares of the way through a fork are the same moment. */
    private static double agreement(Sample one, Split ours, Sample other, Split theirs) {
        Map<Integer, List<Turn>> rivals = other.forks().stream().collect(Collectors.toMap(Fork::group, Fork::measured));
        int[][] counts = new int[2][2];
        for (Fork fork : one.forks()) {
            List<Turn> own = fork.measured();
            List<Turn> rival = rivals.getOrDefault(fork.group(), own);
            for (int i = 0; i < own.size(); i++) {
                Turn beside = rival.get((int) ((i + 0.5) * rival.size() / own.size()));
                counts[logTime(own.get(i)) < ours.border ? 0 : 1][logTime(beside) < theirs.border ? 0 : 1]++;
            }
        }
        double all = counts[0][0] + counts[0][1] + counts[1][0] + counts[1][1];
        double oursFast = (counts[0][0] + counts[0][1]) / all;
        double theirsFast = (counts[0][0] + counts[1][0]) / all;
        double chance = oursFast * theirsFast + (1 - oursFast) * (1 - theirsFast);
        return ((counts[0][0] + counts[1][1]) / all - chance) / (1 - chance);
    }

    private static double logTime(Turn turn) {
        return Math.log(turn.nanosPerHash());
    }
}
