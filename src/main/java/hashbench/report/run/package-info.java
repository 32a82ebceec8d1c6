/** The pages of runs: one, several, or the ranks of a cluster. */
@NullMarked
package hashbench.report.run;

import org.jspecify.annotations.NullMarked;
