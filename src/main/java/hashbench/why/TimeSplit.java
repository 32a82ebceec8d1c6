package hashbench.why;

import hashbench.result.Turn;
import hashbench.turns.fork.FlightRecording;
import hashbench.why.sampled.Recorded;
import hashbench.why.sampled.Weights;
import java.time.Duration;

/**
 * How the watched time divides. All are shares of it. What is left over was spent off the CPU, as in sleeping.
 *
 * @param waiting for locks
 * @param seen what the samples stand for
 * @param unseen on the CPU, but where the recorder takes no samples
 * @param samplesDue how many there would be if it saw everything; 0 if that is not known
 */
record TimeSplit(double collecting, double waiting, double seen, double unseen, long samplesDue) {
    /** Even in plain Java the recorder misses some samples. */
    private static final double USUAL_YIELD = 0.9;

    static TimeSplit of(Recorded watched, Timeline timeline, int threads, int cores) {
        Turn total = Turn.sum(timeline.turns());
        double window = (double) Math.max(
                total.nanos(),
                Duration.between(timeline.start(), timeline.end()).toNanos());
        double collecting = Math.min(
                1,
                (double) watched.pauses().stream()
                                .mapToLong(pause -> pause.length().toNanos())
                                .sum()
                        / window);
        double waiting = Math.min(1 - collecting, (double) Weights.of(watched.waits()) / (window * threads));
        double running = Math.max(0, 1 - collecting - waiting);
        // The recorder must wait for a thread that has no core, so with too many nothing says how many samples are due.
        int sampled = threads > cores ? 0 : Math.min(threads, FlightRecording.MOST_THREADS);
        long due = Math.round(USUAL_YIELD
                * (double) total.nanos()
                * sampled
                / (double) watched.period().toNanos());
        double seen = due == 0
                ? running
                : Math.min(running, (double) watched.samples().size() / (double) due);
        double onCpu = (double) total.cpuNanos() / ((double) total.nanos() * threads);
        return new TimeSplit(collecting, waiting, seen, Math.max(0, Math.min(running, onCpu) - seen), due);
    }

    double idle() {
        return Math.max(0, 1 - collecting - waiting - seen - unseen);
    }

    /** A few missed samples are like those that were seen. */
    TimeSplit withUnseenSpread() {
        return new TimeSplit(collecting, waiting, seen + unseen, 0, samplesDue);
    }
}
