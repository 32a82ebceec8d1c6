package hashbench.input;

import hashbench.result.Run;
import java.util.List;

/**
 * What one student gave: a result file, or something in place of one.
 *
 * @param name that of the student's folder or file
 * @param file where it lies among the inputs
 * @param runs as in the file, even if another has them too
 * @param problem why there are no runs; else empty
 */
public record HandIn(String name, String file, List<Run> runs, String problem) {}
