/** Turns options into cells. */
@NullMarked
package hashbench.measure.plan;

import org.jspecify.annotations.NullMarked;
