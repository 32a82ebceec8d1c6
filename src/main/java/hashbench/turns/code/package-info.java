/** Reads JMH's list of benchmarks, and packs what a fork needs of hashbench. */
@NullMarked
package hashbench.turns.code;

import org.jspecify.annotations.NullMarked;
