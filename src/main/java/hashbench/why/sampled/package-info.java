/** Reads the Flight Recorder's file: stacks, pauses and compilations. */
@NullMarked
package hashbench.why.sampled;

import org.jspecify.annotations.NullMarked;
