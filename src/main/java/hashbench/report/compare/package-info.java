/** The page of a comparison. */
@NullMarked
package hashbench.report.compare;

import org.jspecify.annotations.NullMarked;
