package hashbench.report;

import hashbench.report.Document.Section;
import java.util.List;

/** What a report has to say on one question: sentences for its top, and the section that backs them. */
record Topic(List<String> findings, Section section) {}
