/** Finds out how each of a user's benchmarks can be measured without changing its answer. */
@NullMarked
package hashbench.measure.witness;

import org.jspecify.annotations.NullMarked;
