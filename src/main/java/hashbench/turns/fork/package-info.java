/** What runs inside a fork, and its line to the parent. */
@NullMarked
package hashbench.turns.fork;

import org.jspecify.annotations.NullMarked;
