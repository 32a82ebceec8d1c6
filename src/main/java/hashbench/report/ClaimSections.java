package hashbench.report;

import hashbench.report.Chart.Bar;
import hashbench.report.Document.Block;
import hashbench.report.Document.Bullets;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.report.Table.Column;
import hashbench.result.ClaimVerdict;
import hashbench.result.Estimate;
import hashbench.study.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A study's verdicts: a table of the paper's claims, one of our own checks, and for a lab each question with its answer. */
final class ClaimSections {
    private final Attempt attempt;
    private final List<ClaimText> all;
    private final List<ClaimText> papers;
    private final List<ClaimText> questions;
    private final List<ClaimText> ours;

    ClaimSections(Attempt attempt) {
        this.attempt = attempt;
        this.all = attempt.judgements().stream().map(ClaimText::new).toList();
        Predicate<ClaimText> asked = text -> text.claim().wording().ask().isPresent();
        Predicate<ClaimText> published = text -> text.claim().source().isPresent();
        this.questions = all.stream().filter(asked).toList();
        this.papers = all.stream().filter(asked.negate().and(published)).toList();
        this.ours = all.stream().filter(asked.or(published).negate()).toList();
    }

    List<String> findings() {
        List<String> findings = new ArrayList<>();
        if (!questions.isEmpty()) {
            long shown = questions.stream()
                    .filter(text -> text.judgement().verdict() == ClaimVerdict.HOLDS)
                    .count();
            findings.add(
                    shown + " of this lab's " + Labels.count(questions.size(), "effect") + " showed on this machine.");
        }
        if (!papers.isEmpty()) {
            findings.add(
                    "The paper's " + Labels.count(papers.size(), "claim") + " on this machine: " + tally(papers) + ".");
        }
        if (!ours.isEmpty()) {
            findings.add((all.size() == ours.size()
                            ? Labels.count(ours.size(), "claim")
                            : Labels.count(ours.size(), "further check"))
                    + ": " + tally(ours) + ".");
        }
        return findings;
    }

    private static String tally(List<ClaimText> texts) {
        return Labels.and(texts.stream()
                .collect(Collectors.groupingBy(text -> text.judgement().verdict(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(entry -> entry.getValue() + " "
                        + (entry.getValue() == 1
                                ? entry.getKey().id()
                                : entry.getKey().id().replaceFirst("s$", "")))
                .toList());
    }

    List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        questions.forEach(question -> sections.add(question(question)));
        if (!papers.isEmpty()) {
            sections.add(new Section("The paper's claims", Prominence.ANSWER, blocks(papers)));
        }
        if (!ours.isEmpty()) {
            sections.add(new Section(
                    all.size() == ours.size() ? "Claims" : "Further checks", Prominence.ANSWER, blocks(ours)));
        }
        return sections;
    }

    private Section question(ClaimText text) {
        List<ClaimText> row = List.of(text);
        Table answer = new Table(List.of(
                Column.text(
                        "You predicted",
                        row,
                        one -> attempt.prediction(one.claim()).map(one::figure).orElse("nothing")),
                Column.text("Measured (interval)", row, ClaimText::measured),
                Column.text("Verdict", row, ClaimText::verdict),
                Column.prose("Expected", row, one -> one.statement() + " (" + one.bounds() + ")")));
        String lead = switch (text.judgement().verdict()) {
            case HOLDS -> "";
            case INCONCLUSIVE -> "The effect did not show clearly: the interval reaches outside the expected range. ";
            default -> "The effect did not show on this machine. ";
        };
        return new Section(
                "Question " + (questions.indexOf(text) + 1),
                Prominence.ANSWER,
                List.of(
                        new Text(text.claim().wording().ask().orElseThrow()),
                        answer,
                        new Text(lead + text.remarks() + star(row))));
    }

    private List<Block> blocks(List<ClaimText> texts) {
        List<Block> blocks = new ArrayList<>(List.of(new Table(List.of(
                Column.numbers("#", texts, text -> number(text.claim().id())),
                Column.prose(
                        "Claim",
                        texts,
                        text -> text.statement()
                                + text.claim()
                                        .explains()
                                        .map(id -> " (On claim " + number(id) + ".)")
                                        .orElse("")),
                Column.text("Verdict", texts, ClaimText::verdict),
                Column.numbers("Measured (interval)", texts, ClaimText::measured),
                Column.prose("Needs", texts, ClaimText::bounds)))));
        List<String> remarks = texts.stream()
                .filter(text -> !text.remarks().isEmpty())
                .map(text -> "#" + number(text.claim().id()) + ": " + text.remarks())
                .toList();
        if (!remarks.isEmpty()) {
            blocks.add(new Bullets(remarks));
        }
        if (!star(texts).isEmpty()) {
            blocks.add(new Text(star(texts).strip()));
        }
        ratios(texts).ifPresent(blocks::add);
        return blocks;
    }

    private static String star(List<ClaimText> texts) {
        return texts.stream().anyMatch(text -> text.measured().endsWith("*"))
                ? " *: a fork was not steady, or too short. That is expected of a cold JVM, and a doubt otherwise."
                : "";
    }

    /** The paper's claims come first, whatever the order in the file. */
    private String number(String id) {
        return Integer.toString(1
                + Stream.of(papers, ours, questions)
                        .flatMap(List::stream)
                        .map(text -> text.claim().id())
                        .toList()
                        .indexOf(id));
    }

    private Optional<Chart> ratios(List<ClaimText> texts) {
        List<Bar> bars = new ArrayList<>();
        for (ClaimText text : texts) {
            Optional<Double> published = text.claim()
                    .source()
                    .flatMap(source -> text.claim().trial())
                    .flatMap(trial -> trial.bounds().about());
            text.judgement()
                    .evidence()
                    .filter(evidence -> evidence.over().isPresent() && published.isPresent())
                    .ifPresent(evidence -> {
                        bars.add(new Bar(
                                "#" + number(text.claim().id()) + " "
                                        + text.claim().id() + ": " + text.verdict(),
                                0,
                                evidence.estimate(),
                                List.of()));
                        bars.add(new Bar(
                                "published",
                                Palette.GUIDE,
                                new Estimate(published.orElseThrow(), Optional.empty()),
                                List.of()));
                    });
        }
        return bars.isEmpty()
                ? Optional.empty()
                : Optional.of(new Chart.Bars(
                        "claims",
                        "Ratios, measured and published: " + attempt.study().id(),
                        "Black lines: interval. "
                                + RunReport.circumstances(attempt.runs().get(0)),
                        "Ratio",
                        bars,
                        List.of()));
    }
}
