/** Hashes that are one Java method: a user's own, and the one that a lab hands out. */
@NullMarked
package hashbench.digest.source;

import org.jspecify.annotations.NullMarked;
