/** Proof-of-space vaults: plotting, look-up and verification. */
@NullMarked
package hashbench.space;

import org.jspecify.annotations.NullMarked;
