/**
 * How the ranks of a launcher learn their numbers and wait for each other.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.measure.cluster;

import org.jspecify.annotations.NullMarked;
