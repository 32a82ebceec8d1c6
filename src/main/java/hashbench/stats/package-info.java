/** Series of figures, with their means, intervals and ratios. Numbers only. */
@NullMarked
package hashbench.stats;

import org.jspecify.annotations.NullMarked;
