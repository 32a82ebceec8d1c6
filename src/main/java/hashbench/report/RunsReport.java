package hashbench.report;

import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.result.Run;
import hashbench.result.input.Input;
import hashbench.result.input.Inputs;
import hashbench.result.input.Job;
import java.util.ArrayList;
import java.util.List;

/** The part of a page that is about our own runs: one, several, or the ranks of a cluster. */
final class RunsReport {
    private RunsReport() {}

    static Document of(Inputs inputs) {
        List<Input<Run>> runs = inputs.withJobsJoined().runs();
        Document main = runs.size() == 1 ? RunReport.of(runs.get(0).content()) : ClassReport.of(runs);
        List<String> findings = new ArrayList<>();
        List<Section> sections = new ArrayList<>(main.sections());
        inputs.jobs().forEach(job -> job.shortfall().ifPresent(shortfall -> findings.add("Incomplete: " + shortfall)));
        findings.addAll(main.findings());
        for (Job job : inputs.jobs()) {
            boolean joined = job.whole().isPresent();
            findings.add((job.name().isEmpty() ? "" : "[" + job.name() + "] ") + explanation(job, joined));
            if (job.together() && joined) {
                ClassReport.of(job.ranks())
                        .sections()
                        .forEach(section -> sections.add(new Section(
                                "Each rank alone. " + section.title(),
                                Prominence.FOLDED,
                                section.folded().blocks())));
            }
        }
        return new Document(main.title(), main.subtitle(), findings, sections);
    }

    private static String explanation(Job job, boolean joined) {
        if (job.together()) {
            return joined
                    ? "Rates are totals of " + Labels.count(job.size(), "rank")
                            + " that hashed at the same time. The time per hash is that of one thread."
                    : "There is no total without every rank. These are the ranks' own figures.";
        }
        return joined
                ? "Joined from " + Labels.count(job.ranks().size(), "rank") + ". Every ratio is from one machine."
                : "The ranks ran on different kinds of machine, so each is shown on its own.";
    }
}
