/** How the ranks of a launcher learn their numbers and wait for each other. */
@NullMarked
package hashbench.measure.cluster;

import org.jspecify.annotations.NullMarked;
