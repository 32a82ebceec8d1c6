/** What this machine is and how busy, and all else that depends on its operating system. */
@NullMarked
package hashbench.host;

import org.jspecify.annotations.NullMarked;
