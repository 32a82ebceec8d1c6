/** What a report says, as plain data, and the composer that puts a page together. */
@NullMarked
package hashbench.report.document;

import org.jspecify.annotations.NullMarked;
