/** Reads the JIT's log: its decisions, and the machine code that it made. */
@NullMarked
package hashbench.why.jit;

import org.jspecify.annotations.NullMarked;
