package hashbench.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class FolderBarrierTest {
    @TempDir
    Path out;

    private interface Part {
        String play(FolderBarrier team, int rank);
    }

    private List<String> play(int ranks, Part part) throws Exception {
        List<Callable<String>> players = IntStream.range(0, ranks)
                .<Callable<String>>mapToObj(index -> () -> {
                    try (FolderBarrier team = FolderBarrier.join(out, new Rank(index, ranks))) {
                        return part.play(team, index);
                    } catch (RankLostException e) {
                        return e.getMessage();
                    }
                })
                .toList();
        ExecutorService pool = Executors.newCachedThreadPool();
        List<String> results = new ArrayList<>();
        for (Future<String> result : pool.invokeAll(players)) {
            results.add(result.get());
        }
        pool.shutdown();
        return results;
    }

    @Test
    void noRankPassesABarrierEarlyNotEvenAmongAnEarlierJobsFiles() throws Exception {
        for (String job : List.of("a", "b")) {
            AtomicInteger arrivals = new AtomicInteger();
            List<String> heard = play(3, (team, rank) -> {
                for (int barrier = 1; barrier <= 20; barrier++) {
                    arrivals.incrementAndGet();
                    team.exchange("");
                    assertThat(arrivals.get()).isGreaterThanOrEqualTo(3 * barrier);
                }
                return String.join(" ", team.exchange(job + rank));
            });
            assertThat(heard).containsOnly(job + "0 " + job + "1 " + job + "2");
        }
    }

    @Test
    void allNameTheRankThatLeft() throws Exception {
        List<String> heard = play(
                3,
                (team, rank) ->
                        rank == 2 ? "rank 2 stopped early" : team.exchange("").toString());
        assertThat(heard).allMatch(message -> message.startsWith("rank 2 stopped early"));
    }
}
