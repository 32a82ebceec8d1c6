/** YAML as text, with the line of each value, so that a refusal can name it. */
@NullMarked
package hashbench.study.yaml;

import org.jspecify.annotations.NullMarked;
