/**
 * Lays measured cells out in rows and series, and makes their tables and charts.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.report.grid;

import org.jspecify.annotations.NullMarked;
