/** What gets measured: algorithms, their providers, payloads and workloads. */
@NullMarked
package hashbench.digest;

import org.jspecify.annotations.NullMarked;
