/**
 * The page of a comparison.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.report.compare;

import org.jspecify.annotations.NullMarked;
