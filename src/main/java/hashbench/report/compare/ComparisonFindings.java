package hashbench.report.compare;

import hashbench.compare.Change;
import hashbench.compare.Comparison;
import hashbench.compare.Origins;
import hashbench.compare.RareFault;
import hashbench.compare.Risk;
import hashbench.compare.Verdict;
import hashbench.report.document.Numbers;
import hashbench.report.grid.CellText;
import hashbench.report.run.GoalText;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A comparison's outcome in a few sentences. {@code threshold} is as it is to be read, such as {@code 5%}. */
record ComparisonFindings(Comparison comparison, ChangeTable tables, String threshold) {
    private static final int MAX_NAMED = 3;

    List<String> sentences() {
        List<Change> slower = comparison.with(Verdict.SLOWER);
        List<Change> faster = comparison.with(Verdict.FASTER).stream()
                .sorted(Comparator.comparingDouble(
                        change -> change.timeRatio().orElseThrow().value()))
                .toList();
        int cells = comparison.common().size();
        List<String> findings = new ArrayList<>();
        List<String> gains = faster.stream().limit(MAX_NAMED).map(this::gain).toList();
        int unjudged = comparison.with(Verdict.INCONCLUSIVE).size()
                + comparison.with(Verdict.MISSING).size();
        boolean passed = slower.isEmpty() && unjudged == 0;
        if (passed) {
            findings.addAll(gains);
        }
        findings.add(headline(slower.size(), unjudged));
        slower.stream().limit(MAX_NAMED).map(this::regression).forEach(findings::add);
        findings.addAll(risks());
        if (!passed) {
            findings.addAll(gains);
        }
        List<Change> wasteful = comparison.withMoreGarbage();
        if (!wasteful.isEmpty()) {
            findings.add(
                    "Garbage grew by more than " + threshold + " in " + Words.count(wasteful.size(), "cell") + ".");
        }

        findings.add("Verdicts: "
                + Words.and(Arrays.stream(Verdict.values())
                        .filter(verdict -> !comparison.with(verdict).isEmpty())
                        .map(verdict -> comparison.with(verdict).size() + " " + verdict.id())
                        .toList())
                + ".");
        rareFaults().ifPresent(findings::add);
        // A mean of bounds is no figure.
        boolean bounded = comparison.inputs().results().imports().stream()
                .anyMatch(file -> !file.bounds().isEmpty());
        if (cells > 1 && !bounded) {
            findings.add("Over the " + cells + " cells that both sides have, new takes "
                    + Numbers.round(comparison.overallTimeRatio()) + "x the time (geometric mean).");
        }
        List<Run> runs = comparison.inputs().results().runs();
        if (runs.size() == 1) {
            new Origins(runs.get(0).setup()).libraries().ifPresent(findings::add);
            GoalText.finding(runs.get(0)).ifPresent(findings::add);
        }
        CellText.disturbance(ChangeTable.samples(comparison.common())).ifPresent(findings::add);
        return findings;
    }

    private String headline(int slower, int unjudged) {
        int all = comparison.changes().size();
        String among = " of " + Words.count(all, "cell");
        String notJudged = (unjudged == 1 ? " was" : " were") + " not judged";
        if (slower > 0) {
            return "Regression: " + slower + among + " took more than " + threshold + " longer"
                    + (unjudged == 0 ? "." : ", and " + unjudged + notJudged + ".");
        }
        if (unjudged == 0) {
            return "No regression: no cell takes more than " + threshold + " longer.";
        }
        if (comparison.common().isEmpty()) {
            return "Nothing was compared: " + unjudged + among + notJudged + ", since none has figures on both sides.";
        }
        int risky = comparison.risky().size();
        return unjudged
                + among
                + notJudged
                + (risky == 0 ? "." : ", and " + risky + " may hide a regression.")
                + (unjudged == all ? "" : " None of the rest takes more than " + threshold + " longer.");
    }

    /** For each kind of risk, its worst cell and the remedy. */
    List<String> risks() {
        return Groups.of(comparison.risky(), Change::risk).stream()
                .map(alike -> {
                    Change first = alike.get(0);
                    Risk risk = first.risk().orElseThrow();
                    return tables.name(first) + " " + risk.words()
                            + first.timeRatio()
                                    .filter(ratio -> risk != Risk.NO_FIGURE)
                                    .map(ratio -> " (" + Numbers.round(ratio.value()) + "x the time)")
                                    .orElse("")
                            + (alike.size() > 1 ? ". The same goes for " + (alike.size() - 1) + " more" : "") + ". "
                            + risk.remedy() + ".";
                })
                .toList();
    }

    private Optional<String> rareFaults() {
        return comparison.changes().stream()
                .filter(RareFault::mayHideIn)
                .map(Change::newForks)
                .min(Integer::compare)
                .map(forks -> "The verdict \"same\" rests on as few as " + Words.count(forks, "fork")
                        + ", so a fault that shows in under " + (int) Math.ceil(100 * RareFault.rarestMetBy(forks))
                        + "% of JVMs may have been missed. It takes " + RareFault.ENOUGH_FORKS
                        + " forks to meet one in a fifth of them.");
    }

    private String gain(Change change) {
        Estimate time = change.timeRatio().orElseThrow();
        Estimate speed = new Estimate(
                1 / time.value(),
                time.interval().map(range -> new Estimate.Interval(1 / range.high(), 1 / range.low())));
        return "Faster: " + tables.name(change) + " now has " + Numbers.round(speed.value()) + "x the speed ("
                + range(change, speed) + ").";
    }

    /** Only a bound has a verdict without an interval. */
    private static String range(Change change, Estimate ratio) {
        return ratio.interval().isPresent() ? Numbers.ends(ratio) : change.note();
    }

    private String regression(Change change) {
        Estimate ratio = change.timeRatio().orElseThrow();
        Function<Optional<Sample>, Double> bytes =
                side -> side.flatMap(measured -> measured.estimate(Metric.ALLOCATION))
                        .map(Estimate::value)
                        .orElse(Double.NaN);
        boolean likelyCause = bytes.apply(change.after()) > 2 * bytes.apply(change.before())
                && ChangeTable.allocation(change).contains(ChangeTable.ARROW);
        return tables.name(change) + " takes " + Numbers.round(ratio.value()) + "x the time (" + range(change, ratio)
                + ")"
                + (likelyCause
                        ? ", and its allocation goes from "
                                + ChangeTable.allocation(change).replace(ChangeTable.ARROW, " to ")
                        : "")
                + ".";
    }
}
