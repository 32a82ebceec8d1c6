package hashbench.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hashbench.plan.Plan;
import hashbench.plan.Planner;
import hashbench.plan.Request;
import hashbench.result.Axis;
import hashbench.result.Key;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankTest {
    private static Map<String, String> variables(String text) {
        return Arrays.stream(text.split(" ", -1))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    @ParameterizedTest
    @CsvSource({
        "1/3, A=1",
        "auto, OMPI_COMM_WORLD_RANK=1 OMPI_COMM_WORLD_SIZE=3 SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=1",
        "auto, PMI_RANK=1 PMI_SIZE=3",
        "auto, SLURM_PROCID=1 SLURM_STEP_NUM_TASKS=3",
        "auto, SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=1 SLURM_ARRAY_TASK_ID=15 SLURM_ARRAY_TASK_MIN=10 SLURM_ARRAY_TASK_STEP=5 SLURM_ARRAY_TASK_COUNT=3",
        "auto/3, PARALLEL_SEQ=2 SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=1",
        "auto/3, JOB_COMPLETION_INDEX=1"
    })
    void everyLauncherNamesItsSecondRankOfThree(String typed, String environment) {
        assertThat(Rank.parse(typed, variables(environment))).isEqualTo(new Rank(1, 3));
    }

    @ParameterizedTest
    @CsvSource({
        "3/3, A=1, from 0 to 2",
        "2, A=1, I/N",
        "auto, A=1, no launcher",
        "auto, PARALLEL_SEQ=1, auto/4",
        "auto/2, PMI_RANK=1 PMI_SIZE=3, disagrees",
        "auto, PMI_RANK=1 PMI_SIZE=3 SLURM_ARRAY_TASK_ID=1 SLURM_ARRAY_TASK_COUNT=2, ambiguous"
    })
    void theRestIsRefused(String typed, String environment, String message) {
        assertThatThrownBy(() -> Rank.parse(typed, variables(environment))).hasMessageContaining(message);
    }

    @Test
    void everyCellHasOneRankAndRivalsShareIt() {
        Plan whole = Planner.plan(new Request(Map.of("--sizes", List.of("1..16"), "--threads", List.of("1,2"))));
        List<List<Key>> shares = IntStream.range(0, 3)
                .mapToObj(index -> Sharding.share(whole, new Rank(index, 3), 0).offeredKeys())
                .toList();
        assertThat(shares.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(whole.offeredKeys());
        assertThat(shares.stream()
                        .map(share -> share.stream()
                                .map(cell -> cell.get(Axis.SIZE))
                                .distinct()
                                .toList()))
                .containsExactly(List.of("1", "8"), List.of("2", "16"), List.of("4"));
    }
}
