/** Says what to measure, and checks that the forks got it right. */
@NullMarked
package hashbench.measure;

import org.jspecify.annotations.NullMarked;
