package hashbench.result;

import java.util.List;

/** All that one {@code result.json} holds: a run, or whatever {@code report} or {@code compare} read. */
public record Results(List<Run> runs, List<JmhFile> imports) {}
