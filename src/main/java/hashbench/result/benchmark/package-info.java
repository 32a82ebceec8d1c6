/** What a result stores of a user's benchmark beyond its turns: how each fork was measured, and JMH's scores. */
@NullMarked
package hashbench.result.benchmark;

import org.jspecify.annotations.NullMarked;
