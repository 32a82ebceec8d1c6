/** Puts profiles into words and pictures. */
@NullMarked
package hashbench.report.why;

import org.jspecify.annotations.NullMarked;
