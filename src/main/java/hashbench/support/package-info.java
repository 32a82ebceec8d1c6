/** What every other package may need. */
@NullMarked
package hashbench.support;

import org.jspecify.annotations.NullMarked;
