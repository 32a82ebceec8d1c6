/** Finds and reads what {@code report} and {@code compare} are given: our results, and JMH's own files. */
@NullMarked
package hashbench.input;

import org.jspecify.annotations.NullMarked;
