package hashbench.turns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import hashbench.plan.Cell;
import hashbench.plan.Plan;
import hashbench.plan.Plans;
import hashbench.result.Turn;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountedSizerTest {
    @ParameterizedTest
    @CsvSource({
        "--loops 1, 1",
        "--loops 997, 997",
        "--loops 1000 --threads 2, 1000",
        "--loops 1000 --processes 2, 2000",
        "--loops 30000 --workloads batch --sizes 32, 30000"
    })
    void turnsAddUpToExactlyTheLoopsHoweverSpeedVaries(String options, long hashes) {
        Random random = new Random(6);
        for (int trial = 0; trial < 50; trial++) {
            assertThat(Turn.sum(turns(options, () -> 1000 + random.nextInt(5_000_000)))
                            .hashes())
                    .isEqualTo(hashes);
        }
    }

    @Test
    void turnsSettleAtTheUsualLengthAndFillTheTime() {
        List<Turn> turns = turns("--time 1s", () -> 50);
        assertThat(turns.get(turns.size() - 1).nanos()).isEqualTo(CountedSizer.TURN_NANOS);
        assertThat(Turn.sum(turns).nanos()).isBetween(1_000_000_000L, 1_000_000_000L + CountedSizer.TURN_NANOS);
    }

    @Test
    void aColdHashOfAHugeMessageIsNotTakenForAHang() {
        String options = "--sizes 256MiB --memory 8GiB";
        assertThat(new CountedSizer(
                                Plans.cell(options).load(), Plans.plan(options).settings())
                        .limit(1))
                .isGreaterThan(Duration.ofMinutes(5));
    }

    private static List<Turn> turns(String options, Supplier<Integer> nanosPerHash) {
        Plan plan = Plans.plan(options);
        Cell cell = Plans.cell(options);
        CountedSizer sizer = new CountedSizer(cell.load(), plan.settings());
        List<Turn> turns = new ArrayList<>();
        while (sizer.progress() < 1) {
            long hashes = sizer.measuredOrder() * cell.hashesPerOperation();
            Turn turn = new Turn(hashes, hashes * nanosPerHash.get(), 0, 0, 0);
            sizer.measured(turn);
            turns.add(turn);
        }
        return turns;
    }

    @ParameterizedTest
    @CsvSource({
        "--budget 1min, 1000000, 200",
        "--budget 1min, 10000000, 60",
        "--budget 1min, 100000000, 10",
        "--budget 1min --time 200ms, 10000000, 20"
    })
    void whereRoundsAreAddedAForkOfSlowHashesGoesOnForSixtyOrASecond(String options, int nanosPerHash, long hashes) {
        assertThat(Turn.sum(turns(options, () -> nanosPerHash)).hashes()).isCloseTo(hashes, withinPercentage(3));
    }
}
