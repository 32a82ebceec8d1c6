/** The page of one of JMH's own files. */
@NullMarked
package hashbench.report.jmh;

import org.jspecify.annotations.NullMarked;
