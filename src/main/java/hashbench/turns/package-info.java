/**
 * Runs any JMH benchmarks in forks that take turns.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.turns;

import org.jspecify.annotations.NullMarked;
