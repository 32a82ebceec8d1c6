/**
 * The pages of what gets verdicts: studies, labs and quality checks.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.report.study;

import org.jspecify.annotations.NullMarked;
