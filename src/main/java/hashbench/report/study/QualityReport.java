package hashbench.report.study;

import hashbench.quality.Check;
import hashbench.quality.Checked;
import hashbench.report.document.Document.Block;
import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.grid.Labels;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Tally;
import hashbench.support.Groups;
import hashbench.support.ShellCommand;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What a run of quality checks says: each figure beside an ideal hash's. */
record QualityReport(Run run, Labels labels, List<Checked> checks) {
    private static final String NO_PROOF =
            "Passing is no evidence of security. MD5 passes these checks, and it is broken.";

    QualityReport(Run run) {
        this(run, new Labels(run), Checked.allOf(run));
    }

    /** Whether another library's hash of the same algorithm was checked too. */
    boolean isShared(Key cell) {
        return run.setup().cells().stream()
                .anyMatch(other -> other.get(Axis.ALGORITHM).equals(cell.get(Axis.ALGORITHM))
                        && !other.get(Axis.PROVIDER).equals(cell.get(Axis.PROVIDER)));
    }

    Page page() {
        Page page = new Page(
                "Do these digests look random?",
                "Seed " + run.setup().settings().seed() + ". The same seed gives the same figures on every machine.");
        findings().forEach(page::finding);
        byHash(run.tallies())
                .forEach(tallies ->
                        page.section(name(tallies), Prominence.ANSWER).addAll(blocks(tallies)));
        addMethod(page.section("What the figures mean", Prominence.PAGE))
                .command("To repeat this run:", ShellCommand.of(run.setup().command()));
        return page;
    }

    /** For a study, which has its own title and sections. */
    void addTo(Section section, List<Sample> chosen) {
        byHash(chosen.stream().flatMap(cell -> cell.tally().stream()).toList())
                .forEach(tallies -> section.heading(name(tallies)).addAll(blocks(tallies)));
        addMethod(section).text(NO_PROOF);
    }

    private List<String> findings() {
        List<String> findings = new ArrayList<>();
        List<String> passing = new ArrayList<>();
        for (List<Tally> tallies : byHash(run.tallies())) {
            List<Checked> own = checksOf(tallies);
            List<Checked> failed = own.stream().filter(Checked::failed).toList();
            if (failed.isEmpty()) {
                passing.add(name(tallies));
            } else {
                findings.add(name(tallies) + " fails " + failed.size() + " of " + own.size() + " checks: "
                        + Words.and(failed.stream()
                                .map(Checked::check)
                                .distinct()
                                .sorted()
                                .map(check -> check.title().toLowerCase(Locale.ROOT))
                                .toList())
                        + ".");
            }
        }
        if (!passing.isEmpty()) {
            findings.add(Words.and(passing) + (passing.size() == 1 ? " passes" : " pass") + " every check.");
        }
        findings.add(NO_PROOF);
        return findings;
    }

    private static List<List<Tally>> byHash(List<Tally> tallies) {
        return Groups.of(tallies, tally -> tally.cell().without(List.of(Axis.PAYLOAD)));
    }

    private String name(List<Tally> tallies) {
        Key cell = tallies.get(0).cell();
        boolean sizesVary = Axis.varyingIn(run.setup().cells()).contains(Axis.SIZE);
        return labels.value(cell, Axis.ALGORITHM)
                + (isShared(cell) ? " (" + cell.get(Axis.PROVIDER) + ")" : "")
                + (sizesVary ? " at " + labels.value(cell, Axis.SIZE) : "");
    }

    private List<Checked> checksOf(List<Tally> tallies) {
        List<Key> cells = tallies.stream().map(Tally::cell).toList();
        return checks.stream().filter(checked -> cells.contains(checked.cell())).toList();
    }

    private List<Block> blocks(List<Tally> tallies) {
        return new QualityBlocks(name(tallies), tallies, checksOf(tallies)).blocks();
    }

    private Section addMethod(Section section) {
        Tally first = run.tallies().get(0);
        List<String> sizes = run.setup().cells().stream()
                .map(cell -> labels.value(cell, Axis.SIZE))
                .distinct()
                .toList();
        return section.bullets(Arrays.stream(Check.values())
                        .map(check -> check.title() + ": " + check.meaning() + ".")
                        .toList())
                .text("Each kind of message gave " + Numbers.tick(first.digests()) + " digests of messages of "
                        + Words.and(sizes)
                        + ", and " + Numbers.tick(first.flipTrials()) + " of them had "
                        + first.flips().size()
                        + " bits flipped one by one. Structured messages are a repeated word with a counter. Edge cases are"
                        + " all zeros or all ones, with up to six half-bytes inverted.")
                .text("A figure marked ! is outside what chance allows. The ranges allow for all " + checks.size()
                        + " checks together: an ideal hash would fail one of them in at most one run of "
                        + Check.RUNS_PER_FALSE_ALARM + ".");
    }
}
