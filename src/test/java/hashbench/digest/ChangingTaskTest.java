package hashbench.digest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChangingTaskTest {
    private static Task task() {
        return new ChangingTask(Providers.usuallyFastest(Algorithm.SHA256).open(Algorithm.SHA256), new byte[16]);
    }

    /** There are more operations than places in the pool. */
    @Test
    void noMessageComesTwiceAndALateOneCanBeFoundAtOnce() {
        Task task = task();
        List<String> digests = Stream.generate(() -> HexFormat.of().formatHex(task.run(), 0, 8))
                .limit(300_000)
                .toList();
        assertThat(digests.stream().distinct().count()).isEqualTo(digests.size());

        Task late = task();
        late.skip(digests.size() - 1L);
        assertThat(HexFormat.of().formatHex(late.run(), 0, 8)).isEqualTo(digests.get(digests.size() - 1));
    }
}
