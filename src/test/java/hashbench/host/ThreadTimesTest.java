package hashbench.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ThreadTimesTest {
    private static final ThreadTimes BEFORE = new ThreadTimes(1000, 500);

    @Test
    void aThreadThatRanThroughAllItsTurnsQueuedOnlyBetweenThem() {
        assertThat(new ThreadTimes(1155, 530).since(BEFORE).queuedWithin(150)).isZero();
    }

    @Test
    void aThreadThatSharedItsCpuQueuedForTheRestOfItsTurns() {
        assertThat(new ThreadTimes(1080, 600).since(BEFORE).queuedWithin(150)).isEqualTo(70);
    }

    @Test
    void sleepingIsNoQueueing() {
        assertThat(new ThreadTimes(1010, 502).since(BEFORE).queuedWithin(150)).isEqualTo(2);
    }
}
