/** Carries out a plan: the lock, the rounds, the checks, saving and resuming. */
@NullMarked
package hashbench.measure;

import org.jspecify.annotations.NullMarked;
