package hashbench.measure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Measures a group on all ranks at once: the same cell in every turn, between two barriers. */
final class Lockstep {
    /** A rank tells the state of each cell of the group in one letter. */
    private static final char DUE = 'd';

    private static final char DONE = '-';
    private static final char FAILED = 'f';
    private static final char UNSUPPORTED = 'u';

    private final Team team;
    private final GroupRunner runner;
    private final List<Cell> cells;

    Lockstep(Team team, GroupRunner runner, List<Cell> cells) {
        this.team = team;
        this.runner = runner;
        this.cells = cells;
    }

    /** {@code order} must be seeded alike on all ranks. */
    void measure(Random order) throws IOException {
        runner.pass(live -> true, live -> {
            live.pace().keepStep();
            live.beginMeasuring();
        });
        for (List<Cell> due = agree(); !due.isEmpty(); due = agree()) {
            Collections.shuffle(due, order);
            for (Cell cell : due) {
                takeTurn(cell);
            }
        }
    }

    /** No rank starts before we reach the first barrier, and all have ended when we leave the second. */
    private void takeTurn(Cell cell) throws IOException {
        long start = System.nanoTime();
        team.exchange("");
        runner.pass(live -> live.cell().equals(cell), runner::measureTurn);
        team.exchange("");
        long span = System.nanoTime() - start;
        runner.pass(live -> live.cell().equals(cell), live -> live.addSpan(span));
    }

    /** Makes any rank's gap everyone's, and returns the cells that some rank still has turns left for. */
    List<Cell> agree() {
        List<String> states = team.exchange(
                cells.stream().map(cell -> String.valueOf(state(cell))).collect(Collectors.joining()));
        List<Cell> due = new ArrayList<>();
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

    private char state(Cell cell) {
        return runner.gapOf(cell)
                .map(gap -> gap.failed() ? FAILED : UNSUPPORTED)
                .orElse(runner.hasTurnsLeft(cell) ? DUE : DONE);
    }
}
