/** Our own BLAKE3, scalar and SIMD. Names follow the BLAKE3 specification. */
@NullMarked
package hashbench.blake3;

import org.jspecify.annotations.NullMarked;
