/** The JMH benchmark and its states. They know nothing of turns, so plain JMH can run them. */
@NullMarked
package hashbench.bench;

import org.jspecify.annotations.NullMarked;
