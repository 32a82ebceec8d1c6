package hashbench.turns;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.plan.Plans;
import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.MadeUp;
import hashbench.result.Turn;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TimetableTest {
    @Test
    void underTurnsEachRoundHoldsEveryCell() {
        assertThat(describe("--algorithms md5,sha256 --forks 2", List.of()))
                .containsExactly("1 md5 sha256", "2 md5 sha256");
    }

    @Test
    void inSequenceOneCellHasAllItsForksBeforeTheNext() {
        assertThat(describe("--algorithms md5,sha256 --forks 2 --schedule sequential", List.of()))
                .containsExactly("1 md5", "2 md5", "1 sha256", "2 sha256");
    }

    @Test
    void forksThatAreDoneAreLeftOut() {
        Fork done = MadeUp.fork(MadeUp.key("md5"), 1, 1, List.of(new Turn(1, 1, 0, 0, 0)));
        assertThat(describe("--algorithms md5,sha256 --forks 2", List.of(done)))
                .containsExactly("1 sha256", "2 md5 sha256");
    }

    @Test
    void aLargeSweepStaysWithinMemoryAndKeepsRivalsTogether() {
        List<Group> groups = Plans.groups("--sizes 1..1MiB --forks 1 --memory 2GiB", List.of());
        assertThat(groups.stream().flatMap(group -> group.cells().stream()))
                .hasSize(5 * 21)
                .doesNotHaveDuplicates();
        assertThat(groups).allSatisfy(group -> {
            assertThat(group.cells().stream().mapToLong(Load::memoryBytes).sum())
                    .isLessThanOrEqualTo(2L << 30);
            assertThat(group.cells().stream()
                            .collect(Collectors.groupingBy(load -> load.cell().get(Axis.SIZE), Collectors.counting()))
                            .values())
                    .containsOnly(5L);
        });
    }

    private static List<String> describe(String options, List<Fork> done) {
        return Plans.groups(options, done).stream()
                .map(group -> group.round() + " "
                        + group.cells().stream()
                                .map(load -> load.cell().get(Axis.ALGORITHM))
                                .collect(Collectors.joining(" ")))
                .toList();
    }

    @Test
    void inRoundsEachForkRunsAloneAndEveryRoundHasEveryCell() {

        List<Group> groups = Plans.groups("--schedule rounds --forks 3", List.of());

        assertThat(groups)
                .hasSize(15)
                .doesNotHaveDuplicates()
                .allMatch(group -> group.cells().size() == 1);
        assertThat(groups).extracting(Group::round).isSorted();
        assertThat(groups.subList(0, 5).stream().map(Group::cells).toList())
                .isNotEqualTo(groups.subList(5, 10).stream().map(Group::cells).toList());
    }
}
