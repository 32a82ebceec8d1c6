package hashbench.quality;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

/** The expected values are from printed tables of the distributions, or worked by hand. */
class IdealTest {
    @Test
    void aShareOfHeadsIsWithin196StandardErrors() {
        assertThat(Ideal.shareOfHeads(10_000, 0.05).high()).isCloseTo(0.5098, within(1e-5));
    }

    /** Of 100 tosses, 39 heads or fewer have a chance of 1.8%, and 40 or fewer of 2.8%. */
    @Test
    void aBiasIsJudgedByTheBinomialDistribution() {
        Ideal one = Ideal.worstBias(1, 100, 0.05);

        assertThat(one.allows(Ideal.bias(60, 100))).isTrue();
        assertThat(one.allows(Ideal.bias(39, 100))).isFalse();
        assertThat(Ideal.worstBias(1000, 100, 0.05).allows(Ideal.bias(39, 100))).isTrue();
    }

    @Test
    void chiSquareHasTwoTails() {
        Ideal ideal = Ideal.chiSquare(100, 0.05);

        assertThat(ideal.low()).isCloseTo(0.74222, within(1e-5));
        assertThat(ideal.high()).isCloseTo(1.29561, within(1e-5));
    }

    @Test
    void aSampleOf600ShowsAnEntropyOf09988() {
        assertThat(Ideal.entropy(256, 600, 0.05).typical()).isCloseTo(0.9988, within(1e-5));
    }

    @Test
    void collisionsFollowTheBirthdayExpectation() {
        assertThat(Ideal.collisions(1025, 19, 0.05).typical()).isCloseTo(1.00098, within(1e-5));
        assertThat(Ideal.collisions(600, 128, 0.05).typical()).isCloseTo(5.28e-34, withinPercentage(1));
        assertThat(Ideal.collisions(600, 128, 0.05).allows(1)).isFalse();
    }
}
