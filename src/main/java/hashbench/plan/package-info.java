/** Turns options into cells. */
@NullMarked
package hashbench.plan;

import org.jspecify.annotations.NullMarked;
