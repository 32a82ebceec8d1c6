/**
 * Compiles and reads a user's own code, and runs none of it.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.measure.code;

import org.jspecify.annotations.NullMarked;
