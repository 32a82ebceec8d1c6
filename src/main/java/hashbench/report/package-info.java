/** The door to a report: it chooses the pages for its inputs, and writes them in every format. */
@NullMarked
package hashbench.report;

import org.jspecify.annotations.NullMarked;
