/** The terminal and the standard streams, whatever the command. */
@NullMarked
package hashbench.cli.console;

import org.jspecify.annotations.NullMarked;
