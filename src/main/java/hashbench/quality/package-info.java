/** Counts what a hash does to chosen messages. The statistics of those counts are in {@code result}. */
@NullMarked
package hashbench.quality;

import org.jspecify.annotations.NullMarked;
