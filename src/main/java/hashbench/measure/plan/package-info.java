/**
 * Turns options into cells.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.measure.plan;

import org.jspecify.annotations.NullMarked;
