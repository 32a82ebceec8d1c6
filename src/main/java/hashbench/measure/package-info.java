/** Turns a request into a plan, and a plan into a run: JMH forks that take turns. */
@NullMarked
package hashbench.measure;

import org.jspecify.annotations.NullMarked;
