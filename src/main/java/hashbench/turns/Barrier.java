package hashbench.turns;

import java.util.List;

/** Where the ranks of a cluster wait for each other. */
public interface Barrier {
    /** Returns what every rank said, in their order, once all have spoken. */
    List<String> exchange(String message);
}
