package hashbench.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MetricTest {
    /** Two threads hash 400 MB in one second, on a machine of two cores at 2 GHz. */
    private static final Fork FORK = MadeUp.fork(
            MadeUp.key("sha256").with(Axis.THREADS, 2),
            1,
            1,
            List.of(
                    new Turn(100, 300_000_000, 800, 600_000_000, 0),
                    new Turn(300, 700_000_000, 2400, 1_300_000_000, 0)));

    @ParameterizedTest
    @CsvSource({"TIME, 5e6", "THROUGHPUT, 400", "RATE, 400", "ALLOCATION, 8", "CYCLES_ESTIMATE, 10", "CPU, 190"})
    void followsFromTheTurns(Metric metric, double expected) {
        assertThat(metric.of(FORK, MadeUp.HOST)).hasValueCloseTo(expected, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"CYCLES, 5", "CACHE_MISSES, 3", "ENERGY, 50"})
    void followsFromTheCounters(Metric metric, double expected) {
        Map<String, Long> counters =
                Map.of(Fork.CYCLES, 2_000_000_000L, Fork.CACHE_MISSES, 1200L, Fork.MICROJOULES, 20_000_000L);
        Fork counted = FORK.withCounters(counters);
        assertThat(metric.of(counted, MadeUp.HOST)).hasValueCloseTo(expected, within(1e-9));
    }

    @ParameterizedTest
    @EnumSource(names = {"CYCLES_ESTIMATE", "CYCLES", "CACHE_MISSES", "ENERGY", "PEAK_RSS"})
    void whatTheMachineDidNotTellIsEmptyAndNotZero(Metric metric) {
        assertThat(metric.of(FORK, new Host("CPU", 2, 1, "OS", null))).isEmpty();
    }
}
