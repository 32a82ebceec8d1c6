/** Compiles and checks what a user brings, and calls a hash in source form. */
@NullMarked
package hashbench.usercode;

import org.jspecify.annotations.NullMarked;
