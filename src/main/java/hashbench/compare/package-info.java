/** Judges a new result against an old one. */
@NullMarked
package hashbench.compare;

import org.jspecify.annotations.NullMarked;
