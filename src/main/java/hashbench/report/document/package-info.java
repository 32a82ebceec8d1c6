/**
 * What a report says, as plain data, and the composer that puts a page together.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.report.document;

import org.jspecify.annotations.NullMarked;
