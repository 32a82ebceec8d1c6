/** Runs any JMH benchmarks in forks that take turns. */
@NullMarked
package hashbench.turns;

import org.jspecify.annotations.NullMarked;
