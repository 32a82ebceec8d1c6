/** What a result stores of why a cell is as fast as it is. */
@NullMarked
package hashbench.result.why;

import org.jspecify.annotations.NullMarked;
