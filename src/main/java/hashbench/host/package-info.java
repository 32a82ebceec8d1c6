/**
 * What this machine is and how busy, and all else that depends on its operating system.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.host;

import org.jspecify.annotations.NullMarked;
