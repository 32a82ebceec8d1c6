/** Turns a run into findings, tables and charts, for the terminal, Markdown, HTML and CSV. */
@NullMarked
package hashbench.report;

import org.jspecify.annotations.NullMarked;
