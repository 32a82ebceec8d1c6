/** Our BLAKE3 as a provider of the Java Cryptography Architecture. With {@code kernel}, it is hashbench-blake3.jar. */
@NullMarked
package hashbench.jca;

import org.jspecify.annotations.NullMarked;
