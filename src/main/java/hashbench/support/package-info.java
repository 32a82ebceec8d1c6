/** What every room needs: bad input, atomic files, typed numbers and names, and privacy. */
@NullMarked
package hashbench.support;

import org.jspecify.annotations.NullMarked;
