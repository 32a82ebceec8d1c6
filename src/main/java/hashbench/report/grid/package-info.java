/** Lays measured cells out in rows and series, and makes their tables and charts. */
@NullMarked
package hashbench.report.grid;

import org.jspecify.annotations.NullMarked;
