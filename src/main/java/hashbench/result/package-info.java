/** What was observed, the statistics that are computed from it, and the file that stores it. */
@NullMarked
package hashbench.result;

import org.jspecify.annotations.NullMarked;
