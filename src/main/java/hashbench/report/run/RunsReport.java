package hashbench.report.run;

import hashbench.input.Input;
import hashbench.input.Inputs;
import hashbench.input.Job;
import hashbench.report.document.Page;
import hashbench.result.Run;
import hashbench.support.Words;
import java.util.List;

/** The part of a page that is about our own runs: one, several, or the ranks of a cluster. */
public final class RunsReport {
    private RunsReport() {}

    public static Page of(Inputs inputs) {
        List<Input<Run>> runs = inputs.withJobsJoined().runs();
        Page main = runs.size() == 1 ? RunReport.of(runs.get(0).content()) : MultiRunReport.of(runs);
        Page page = main.blank();
        inputs.jobs().forEach(job -> job.shortfall().ifPresent(shortfall -> page.finding("Incomplete: " + shortfall)));
        page.include("", main);
        for (Job job : inputs.jobs()) {
            page.finding((job.name().isEmpty() ? "" : "[" + job.name() + "] ") + explanation(job));
            if (job.together() && job.whole().isPresent()) {
                page.includeFolded(title -> "Each rank alone. " + title, MultiRunReport.of(job.ranks()));
            }
        }
        return page;
    }

    private static String explanation(Job job) {
        boolean joined = job.whole().isPresent();
        if (job.together()) {
            return joined
                    ? "Rates are totals of " + Words.count(job.size(), "rank")
                            + " that hashed at the same time. The time per hash is that of one thread."
                    : "There is no total without every rank. These are the ranks' own figures.";
        }
        return joined
                ? "Joined from " + Words.count(job.ranks().size(), "rank") + ". Every ratio is from one machine."
                : "The ranks ran on different kinds of machine, so each is shown on its own.";
    }
}
