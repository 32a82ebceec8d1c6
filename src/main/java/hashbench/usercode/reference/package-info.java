/** The solutions that exercises are scored against. Only their classes go into the jar. */
@NullMarked
package hashbench.usercode.reference;

import org.jspecify.annotations.NullMarked;
