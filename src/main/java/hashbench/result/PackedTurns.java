package hashbench.result;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.stream.LongStream;

/** A fork's turns in one array. A class's results have millions, and an object for each would fill the heap and slow the collector. */
final class PackedTurns extends AbstractList<Turn> implements RandomAccess {
    private static final int FIELDS = 5;

    private final long[] fields;
    private final Turn sum;

    private PackedTurns(List<Turn> turns) {
        fields = turns.stream()
                .flatMapToLong(turn -> LongStream.of(
                        turn.hashes(), turn.nanos(), turn.allocatedBytes(), turn.cpuNanos(), turn.jitMillis()))
                .toArray();
        sum = Turn.sum(turns);
    }

    static PackedTurns of(List<Turn> turns) {
        return turns instanceof PackedTurns packed ? packed : new PackedTurns(turns);
    }

    Turn sum() {
        return sum;
    }

    @Override
    public Turn get(int index) {
        int at = FIELDS * index;
        return new Turn(fields[at], fields[at + 1], fields[at + 2], fields[at + 3], fields[at + 4]);
    }

    @Override
    public int size() {
        return fields.length / FIELDS;
    }
}
