package hashbench.turns;

import hashbench.result.Key;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/** Measures a group on all ranks at once: the same cell in every turn, between two barriers. */
record Lockstep(Barrier ranks, GroupRunner runner, List<Key> cells) {
    /** A rank tells the state of each cell of the group in one letter. */
    private static final char DUE = 'd';

    private static final char DONE = '-';
    private static final char FAILED = 'f';
    private static final char UNSUPPORTED = 'u';

    /** {@code order} must be seeded alike on all ranks. */
    void measure(Random order) throws IOException {
        runner.pass(live -> true, live -> {
            live.sizer().keepStep();
            // Ranks on one machine would all choose the same CPU.
            live.beginMeasuring(Optional.empty());
        });
        for (List<Key> due = agree(); !due.isEmpty(); due = agree()) {
            Collections.shuffle(due, order);
            for (Key cell : due) {
                takeTurn(cell);
            }
        }
    }

    /** No rank starts before we reach the first barrier, and all have ended when we leave the second. */
    private void takeTurn(Key cell) throws IOException {
        long start = System.nanoTime();
        ranks.exchange("");
        runner.pass(live -> live.cell().equals(cell), runner::measureTurn);
        ranks.exchange("");
        long span = System.nanoTime() - start;
        runner.pass(live -> live.cell().equals(cell), live -> live.addSpan(span));
    }

    /** Makes any rank's gap everyone's, and returns the cells that some rank still has turns left for. */
    List<Key> agree() {
        List<String> states = ranks.exchange(
                cells.stream().map(cell -> String.valueOf(state(cell))).collect(Collectors.joining()));
        List<Key> due = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            int index = i;
            String byRank = states.stream()
                    .map(state -> state.substring(index, index + 1))
                    .collect(Collectors.joining());
            if (byRank.indexOf(FAILED) >= 0) {
                runner.drop(cells.get(i), CellException.failed("it failed on rank " + byRank.indexOf(FAILED)));
            } else if (byRank.indexOf(UNSUPPORTED) >= 0) {
                runner.drop(
                        cells.get(i),
                        CellException.unsupported("it is unsupported on rank " + byRank.indexOf(UNSUPPORTED)));
            } else if (byRank.indexOf(DUE) >= 0) {
                due.add(cells.get(i));
            }
        }
        return due;
    }

    private char state(Key cell) {
        return runner.gapOf(cell)
                .map(gap -> gap.failed() ? FAILED : UNSUPPORTED)
                .orElse(runner.hasTurnsLeft(cell) ? DUE : DONE);
    }
}
