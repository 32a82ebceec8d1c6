/**
 * What runs inside a fork, and its line to the parent.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.turns.fork;

import org.jspecify.annotations.NullMarked;
