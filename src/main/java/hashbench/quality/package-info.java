/** Counts what a hash does to many messages, and holds that against an ideal hash. */
@NullMarked
package hashbench.quality;

import org.jspecify.annotations.NullMarked;
