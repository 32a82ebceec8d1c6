/** Checks, measures and scores the solutions of an exercise. */
@NullMarked
package hashbench.marking;

import org.jspecify.annotations.NullMarked;
