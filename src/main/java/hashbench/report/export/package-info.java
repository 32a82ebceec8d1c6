/**
 * Writes documents and figures as text, Markdown, HTML, CSV and JSON.
 *
 * <p>Internal: it may change in any release.
 */
@NullMarked
package hashbench.report.export;

import org.jspecify.annotations.NullMarked;
