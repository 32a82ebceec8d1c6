/** Draws charts as PNG and SVG. */
@NullMarked
package hashbench.report.chart;

import org.jspecify.annotations.NullMarked;
