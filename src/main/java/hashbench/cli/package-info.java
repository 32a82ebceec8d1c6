/** The command line: one thin class per command. */
@NullMarked
package hashbench.cli;

import org.jspecify.annotations.NullMarked;
