/** Tells how fit this machine is for measuring. */
@NullMarked
package hashbench.doctor;

import org.jspecify.annotations.NullMarked;
