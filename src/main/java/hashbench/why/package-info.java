/** Turns the JVM's recordings into findings. */
@NullMarked
package hashbench.why;

import org.jspecify.annotations.NullMarked;
