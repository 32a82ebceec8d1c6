/**
 * The pages of runs: one, several, or the ranks of a cluster.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.report.run;

import org.jspecify.annotations.NullMarked;
