/** Writes documents and figures as text, Markdown, HTML, CSV and JSON. */
@NullMarked
package hashbench.report.export;

import org.jspecify.annotations.NullMarked;
