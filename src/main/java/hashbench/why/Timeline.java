package hashbench.why;

import hashbench.result.Key;
import hashbench.result.Turn;
import hashbench.turns.Progress;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** When a fork's measured turns ended. The recorder tells the time of day, and so this puts its events among the turns. */
record Timeline(List<Turn> turns, List<Instant> ends) implements Progress {
    Timeline() {
        this(new ArrayList<>(), new ArrayList<>());
    }

    @Override
    public void measured(Key cell, Turn turn) {
        turns.add(turn);
        ends.add(Instant.now());
    }

    /** As many of the first turns as it takes to work for so long. */
    Timeline first(long nanos) {
        int count = 0;
        for (long worked = 0; count < turns.size() && worked < nanos; count++) {
            worked += turns.get(count).nanos();
        }
        return new Timeline(turns.subList(0, count), ends.subList(0, count));
    }

    Instant start() {
        return ends.get(0).minusNanos(turns.get(0).nanos());
    }

    Instant end() {
        return ends.get(ends.size() - 1);
    }

    /** How long the fork had worked by then. */
    long workedBy(Instant moment) {
        long worked = 0;
        for (int i = 0; i < turns.size(); i++) {
            long left = Math.max(0, Duration.between(moment, ends.get(i)).toNanos());
            worked += Math.max(0, turns.get(i).nanos() - left);
        }
        return worked;
    }
}
