package hashbench.turns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On clocks that the test moves. */
class WaiterTest {
    private static final Duration LIMIT = Duration.ofSeconds(15);

    private long nanos;
    private long millis;
    private final Waiter waiter = new Waiter(new Platform() {
        @Override
        public long nanos() {
            return nanos;
        }

        @Override
        public long millis() {
            return millis;
        }
    });

    /** Each slice but the last times out. Returns whether a stop was noticed. */
    private boolean stoppedIn(boolean monotonicClockRuns, List<Integer> sliceMillis) throws Exception {
        Iterator<Integer> slices = sliceMillis.iterator();
        long before = waiter.watch();
        waiter.await(LIMIT, () -> false, () -> {
            int slice = slices.next();
            millis += slice;
            nanos += (monotonicClockRuns ? slice : Math.min(slice, Waiter.SLICE_MILLIS)) * 1_000_000L;
            if (slices.hasNext()) {
                throw new SocketTimeoutException();
            }
            return "answer";
        });
        return waiter.watch() > before;
    }

    @Test
    void aSlowCallIsNoStop() throws Exception {
        assertThat(stoppedIn(true, Collections.nCopies(200, 51))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anHourWithTheLidClosedIsAStopAndNoHangAndSpendsNoBudget(boolean monotonicClockRuns) throws Exception {
        assertThat(stoppedIn(monotonicClockRuns, List.of(50, 3_600_000, 5))).isTrue();
        assertThat(waiter.awakeNanos()).isEqualTo(55_000_000);
    }

    @Test
    void aForkThatNeverAnswersHasHung() {
        assertThatThrownBy(() -> stoppedIn(true, Collections.nCopies(400, 50)))
                .isInstanceOf(SocketTimeoutException.class);
    }
}
