package hashbench.quality;

import hashbench.result.Tally;
import hashbench.support.Keyword;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.ChiSquareTest;

/** The figures of hash quality, each of which is judged against what an ideal hash would score. */
public enum Check implements Keyword {
    AVALANCHE("Avalanche", "share", "the share of the digest's bits that flip when one bit of the message does"),
    STRICT_AVALANCHE(
            "Strict avalanche",
            "share",
            "of all pairs of a message bit and a digest bit, the furthest from flipping together half the time"),
    BIT_BIAS("Bit bias", "share", "of the digest's bits, the furthest from being 1 half the time"),
    ENTROPY("Entropy", "bits", "the mean Shannon entropy of a digest bit. A finite sample always shows less than 1"),
    UNIFORMITY("Uniformity", "chi-square/df", "chi-square of each digest byte's values, over its degrees of freedom"),
    COLLISIONS("Collisions", "pairs", "pairs of equal digests. From 128 bits on, only a very bad hash fails this"),
    FRONT_COLLISIONS("Front collisions", "pairs", "pairs that agree on their first bits, few enough that some must"),
    BACK_COLLISIONS("Back collisions", "pairs", "the same for their last bits");

    /** An ideal hash fails some check in one run of this many, however many checks the run has. */
    public static final int RUNS_PER_FALSE_ALARM = 1000;

    private final String title;
    private final String unit;
    private final String meaning;

    Check(String title, String unit, String meaning) {
        this.title = title;
        this.unit = unit;
        this.meaning = meaning;
    }

    public String title() {
        return title;
    }

    public String unit() {
        return unit;
    }

    public String meaning() {
        return meaning;
    }

    public double of(Tally tally) {
        return StatUtils.mean(parts(tally));
    }

    /** The independent values whose mean is the figure. A count or a worst case has only itself. */
    public double[] parts(Tally tally) {
        int digests = tally.digests();
        DoubleStream parts = switch (this) {
            case AVALANCHE -> tally.flippedBits().map(flipped -> flipped / tally.bits());
            case STRICT_AVALANCHE ->
                worstBias(tally.flips().stream().flatMap(List::stream).mapToInt(count -> count), tally.flipTrials());
            case BIT_BIAS -> worstBias(tally.ones(), digests);
            case ENTROPY -> tally.ones().mapToDouble(ones -> entropy((double) ones / digests));
            case UNIFORMITY -> tally.byteCounts().stream().mapToDouble(counts -> chiSquare(counts) / 255);
            case COLLISIONS -> DoubleStream.of((double) tally.collisions());
            case FRONT_COLLISIONS -> DoubleStream.of((double) tally.frontCollisions());
            case BACK_COLLISIONS -> DoubleStream.of((double) tally.backCollisions());
        };
        return parts.toArray();
    }

    /** {@code tallies} is how many the run has. All their checks share the risk of a false alarm (Bonferroni). */
    public Ideal ideal(Tally tally, int tallies) {
        double risk = 1.0 / RUNS_PER_FALSE_ALARM / tallies / values().length;
        int pairsOfBits = tally.flips().size() * tally.bits();
        return switch (this) {
            case AVALANCHE -> Ideal.shareOfHeads((double) pairsOfBits * tally.flipTrials(), risk);
            case STRICT_AVALANCHE -> Ideal.worstBias(pairsOfBits, tally.flipTrials(), risk);
            case BIT_BIAS -> Ideal.worstBias(tally.bits(), tally.digests(), risk);
            case ENTROPY -> Ideal.entropy(tally.bits(), tally.digests(), risk);
            case UNIFORMITY -> Ideal.chiSquare(255 * tally.byteCounts().size(), risk);
            case COLLISIONS -> Ideal.collisions(tally.digests(), tally.bits(), risk);
            case FRONT_COLLISIONS, BACK_COLLISIONS -> Ideal.collisions(tally.digests(), tally.truncatedBits(), risk);
        };
    }

    private static DoubleStream worstBias(IntStream counts, int trials) {
        return counts.mapToDouble(count -> Ideal.bias(count, trials)).max().stream();
    }

    private static double entropy(double share) {
        return share == 0 || share == 1
                ? 0
                : -(share * Math.log(share) + (1 - share) * Math.log(1 - share)) / Math.log(2);
    }

    /** Against equal counts. The test scales what it expects to the total that it sees. */
    private static double chiSquare(List<Integer> counts) {
        return new ChiSquareTest()
                .chiSquare(
                        counts.stream().mapToDouble(count -> 1).toArray(),
                        counts.stream().mapToLong(count -> count).toArray());
    }
}
