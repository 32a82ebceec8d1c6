/**
 * Draws charts as PNG and SVG.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.report.chart;

import org.jspecify.annotations.NullMarked;
