/**
 * The page of one of JMH's own files.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.report.jmh;

import org.jspecify.annotations.NullMarked;
