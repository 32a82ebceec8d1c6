/** The Java sources behind a study, as the jar carries them for students to read. Internal: nothing is promised of its types. */
@NullMarked
package hashbench.study.source;

import org.jspecify.annotations.NullMarked;
