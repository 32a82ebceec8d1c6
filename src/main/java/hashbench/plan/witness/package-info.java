/** Finds out how each of a user's benchmarks can be measured without changing its answer. */
@NullMarked
package hashbench.plan.witness;

import org.jspecify.annotations.NullMarked;
