/** Compiles and reads a user's own code, and runs none of it. */
@NullMarked
package hashbench.measure.code;

import org.jspecify.annotations.NullMarked;
