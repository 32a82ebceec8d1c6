package hashbench.result.why;

import java.util.List;

/**
 * The machine code in which a cell spends most of its time, in Intel syntax.
 *
 * @param loop false if it is a whole method, because no one loop has most of that method's time
 * @param instructions how many it has. The lines may be only the first
 * @param lines instructions, and comments that say where in the source the next ones are from
 */
public record Listing(Place place, boolean loop, int instructions, List<String> lines) {}
