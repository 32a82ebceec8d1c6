/**
 * Draws charts as PNG.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.report.chart;

import org.jspecify.annotations.NullMarked;
