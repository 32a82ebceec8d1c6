package hashbench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.measure.Timetable.Group;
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
        List<Group> groups = Timetable.of(Plans.plan("--sizes 1..1MiB --forks 1 --memory 2GiB"), List.of());
        assertThat(groups.stream().flatMap(group -> group.cells().stream()))
                .hasSize(5 * 21)
                .doesNotHaveDuplicates();
        assertThat(groups).allSatisfy(group -> {
            assertThat(group.cells().stream().mapToLong(ForkFlags::footprint).sum())
                    .isLessThanOrEqualTo(2L << 30);
            assertThat(group.cells().stream()
                            .collect(Collectors.groupingBy(Cell::size, Collectors.counting()))
                            .values())
                    .containsOnly(5L);
        });
    }

    private static List<String> describe(String options, List<Fork> done) {
        return Timetable.of(Plans.plan(options), done).stream()
                .map(group -> group.round() + " "
                        + group.cells().stream()
                                .map(cell -> cell.algorithm().id())
                                .collect(Collectors.joining(" ")))
                .toList();
    }

    @Test
    void inRoundsEachForkRunsAloneAndEveryRoundHasEveryCell() {
        Plan plan = Plans.plan("--schedule rounds --forks 3");

        List<Timetable.Group> groups = Timetable.of(plan, List.of());

        assertThat(groups)
                .hasSize(15)
                .doesNotHaveDuplicates()
                .allMatch(group -> group.cells().size() == 1);
        assertThat(groups).extracting(Timetable.Group::round).isSorted();
        assertThat(groups.subList(0, 5).stream().map(Timetable.Group::cells).toList())
                .isNotEqualTo(groups.subList(5, 10).stream()
                        .map(Timetable.Group::cells)
                        .toList());
    }
}
