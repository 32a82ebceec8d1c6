/** Shares work out among ranks, or has them hash together. */
@NullMarked
package hashbench.cluster;

import org.jspecify.annotations.NullMarked;
