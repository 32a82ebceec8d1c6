package hashbench.report.chart;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScaleTest {
    @Test
    void aLogScaleHasFewerTicksToEachPowerOfTenTheWiderItIs() {
        assertThat(new Scale(8, 120, true).ticks()).containsExactly(10.0, 20.0, 50.0, 100.0);
        assertThat(new Scale(1, 1500, true).ticks()).containsExactly(1.0, 10.0, 100.0, 1000.0);
    }

    @Test
    void aNarrowLogScaleStillHasEnoughTicksToReadAValue() {
        assertThat(new Scale(1410, 4030, true).ticks()).containsExactly(1500.0, 2000.0, 2500.0, 3000.0, 3500.0, 4000.0);
    }
}
