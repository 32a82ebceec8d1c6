package hashbench.quality;

import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.distribution.ChiSquaredDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.PoissonDistribution;

/** What an ideal hash scores in a check: typically, and at the least and the most that chance allows. */
public record Ideal(double typical, double low, double high) {
    /** The share of heads in so many tosses of a fair coin. There are always enough for the normal distribution. */
    static Ideal shareOfHeads(double tosses, double risk) {
        double margin =
                -new NormalDistribution(null, 0, 0.5 / Math.sqrt(tosses)).inverseCumulativeProbability(risk / 2);
        return new Ideal(0.5, 0.5 - margin, 0.5 + margin);
    }

    /** The largest {@link #bias} among so many fair coins. */
    static Ideal worstBias(int coins, int tosses, double risk) {
        BinomialDistribution heads = new BinomialDistribution(null, tosses, 0.5);
        double medianTail = (1 - Math.pow(0.5, 1.0 / coins)) / 2;
        return new Ideal(
                bias(heads.inverseCumulativeProbability(medianTail), tosses),
                0,
                bias(heads.inverseCumulativeProbability(risk / coins / 2), tosses));
    }

    /** How far the share of heads is from a half. */
    static double bias(int heads, int tosses) {
        return Math.abs(2.0 * heads - tosses) / (2.0 * tosses);
    }

    /** Chi-square over its degrees of freedom. Too even is as suspect as too uneven. */
    static Ideal chiSquare(int freedom, double risk) {
        ChiSquaredDistribution sum = new ChiSquaredDistribution(null, freedom);
        return new Ideal(
                1,
                sum.inverseCumulativeProbability(risk / 2) / freedom,
                sum.inverseCumulativeProbability(1 - risk / 2) / freedom);
    }

    /** The mean entropy of so many fair coins, as a finite sample shows it. Its shortfall from 1 is a scaled chi-square. */
    static Ideal entropy(int coins, int tosses, double risk) {
        Ideal shortfall = chiSquare(coins, risk);
        double scale = 1 / (2 * Math.log(2) * tosses);
        return new Ideal(1 - scale, 1 - scale * shortfall.high, 1 - scale * shortfall.low);
    }

    /** The birthday expectation: how many pairs among the digests agree on so many bits. */
    static Ideal collisions(int digests, int bits, double risk) {
        double expected = digests * (digests - 1.0) / 2 / Math.pow(2, bits);
        if (expected < risk / 2) {
            return new Ideal(expected, 0, 0);
        }
        PoissonDistribution pairs = new PoissonDistribution(expected);
        return new Ideal(
                expected,
                pairs.inverseCumulativeProbability(risk / 2),
                pairs.inverseCumulativeProbability(1 - risk / 2));
    }

    public boolean allows(double value) {
        return value >= low && value <= high;
    }
}
