/** The pages of what gets verdicts: studies, labs and quality checks. */
@NullMarked
package hashbench.report.study;

import org.jspecify.annotations.NullMarked;
