/** The stored records, and their file. */
@NullMarked
package hashbench.result;

import org.jspecify.annotations.NullMarked;
