/** Judges a new result against an old one. */
@NullMarked
package hashbench.result.compare;

import org.jspecify.annotations.NullMarked;
