/**
 * The terminal and the standard streams, whatever the command.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.cli.console;

import org.jspecify.annotations.NullMarked;
