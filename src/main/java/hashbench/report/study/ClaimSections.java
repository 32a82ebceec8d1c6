package hashbench.report.study;

import hashbench.report.document.Chart;
import hashbench.report.document.Chart.Bar;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.run.EnvironmentSections;
import hashbench.stats.Estimate;
import hashbench.study.Attempt;
import hashbench.study.Claim;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A study's verdicts: a table of the paper's claims, one of our own checks, and for a lab each question with its answer. */
final class ClaimSections {
    private final Attempt attempt;
    private final List<ClaimText> papers;
    private final List<ClaimText> questions;
    private final List<ClaimText> ours;

    ClaimSections(JudgedAttempt judged) {
        Predicate<ClaimText> asked = text -> text.claim().ask().isPresent();
        Predicate<ClaimText> published = text -> text.claim().source().isPresent();
        this.attempt = judged.attempt();
        this.questions = judged.claims().stream().filter(asked).toList();
        this.papers =
                judged.claims().stream().filter(asked.negate().and(published)).toList();
        this.ours =
                judged.claims().stream().filter(asked.or(published).negate()).toList();
    }

    void addTo(Page page) {
        if (!questions.isEmpty()) {
            page.finding(questions.size() == 1 ? answer(questions.get(0)) : effects() + predictions());
            questions.forEach(question -> addQuestion(page, question));
        }
        if (!papers.isEmpty()) {
            page.finding(
                    "The paper's " + Words.count(papers.size(), "claim") + " on this machine: " + tally(papers) + ".");
            addClaims(page.section("The paper's claims", Prominence.ANSWER), papers);
        }
        if (!ours.isEmpty()) {
            String noun = questions.isEmpty() && papers.isEmpty() ? "claim" : "further check";
            page.finding(Words.count(ours.size(), noun) + ": " + tally(ours) + ".");
            addClaims(page.section(Words.capitalised(noun) + "s", Prominence.ANSWER), ours);
        }
    }

    private static String answer(ClaimText only) {
        return Words.joined(
                " ",
                only.holds() ? only.statement() : "The lab's effect did not show on this machine.",
                only.measured().isEmpty() ? "" : "The answer here is " + only.measured() + ".",
                only.closeness().isEmpty() ? "" : "Your prediction was " + only.closeness() + ".");
    }

    private String effects() {
        return questions.stream().filter(ClaimText::holds).count() + " of this lab's " + questions.size()
                + " effects showed on this machine.";
    }

    private String predictions() {
        List<String> made = questions.stream()
                .map(ClaimText::closeness)
                .filter(word -> !word.isEmpty())
                .toList();
        long close = made.stream().filter(word -> word.startsWith("close")).count();
        return made.isEmpty()
                ? ""
                : " Of your " + Words.count(made.size(), "prediction") + ", " + close + (close == 1 ? " was" : " were")
                        + " close.";
    }

    private static String tally(List<ClaimText> texts) {
        return Words.and(new TreeMap<>(Groups.by(texts, text -> text.judgement().verdict()))
                .values().stream()
                        .map(alike -> alike.size() + " "
                                + (alike.size() == 1
                                        ? alike.get(0).verdict()
                                        : alike.get(0).verdict().replaceFirst("s$", "")))
                        .toList());
    }

    private void addQuestion(Page page, ClaimText text) {
        Table answer = Table.over(List.of(text))
                .text(
                        "Your prediction",
                        one -> one.prediction().map(one::figure).orElse(""))
                .text("Measured (interval)", ClaimText::measured)
                .verdicts("Your prediction was", ClaimText::closeness)
                .build();
        String lead = switch (text.judgement().verdict()) {
            case HOLDS -> "";
            case INCONCLUSIVE ->
                "The effect did not show clearly: the interval reaches outside the range that it needs. ";
            default -> "The effect did not show on this machine. ";
        };
        page.section("Question " + (questions.indexOf(text) + 1), Prominence.ANSWER)
                .text(text.claim().ask().orElseThrow())
                .addAll(text.ratios())
                .add(answer)
                .text(
                        text.holds()
                                ? Words.joined(" ", text.statement(), text.remarks())
                                : lead + text.remarks() + " It was to show this: " + text.statement() + " That needs: "
                                        + text.bounds() + ".")
                .note(star(List.of(text)));
    }

    private void addClaims(Section section, List<ClaimText> texts) {
        texts.forEach(text -> section.addAll(text.ratios()));
        section.add(Table.over(texts)
                .numbers("#", text -> number(text.claim().id()))
                .prose(
                        "Claim",
                        text -> text.statement()
                                + text.claim()
                                        .explains()
                                        .map(id -> " (On claim " + number(id) + ".)")
                                        .orElse(""))
                .verdicts(ClaimText::verdict)
                .numbers("Measured (interval)", ClaimText::measured)
                .prose("Needs", ClaimText::bounds)
                .build());
        section.bullets(texts.stream()
                .filter(text -> !text.remarks().isEmpty())
                .map(text -> "#" + number(text.claim().id()) + ": " + text.remarks())
                .toList());
        section.note(star(texts));
        List<Bar> bars = texts.stream().flatMap(this::barsOf).toList();
        if (!bars.isEmpty()) {
            section.add(new Chart.Bars(
                    "claims",
                    "Ratios, measured and published: " + attempt.study().id(),
                    "Black lines: interval. "
                            + EnvironmentSections.line(attempt.runs().get(0)),
                    "Ratio",
                    bars,
                    List.of()));
        }
    }

    private static String star(List<ClaimText> texts) {
        return texts.stream().anyMatch(text -> text.measured().endsWith("*"))
                ? "* marks a figure in doubt: its speed was not steady, it was too short, or the machine was busy. In a cold JVM, the first two are normal."
                : "";
    }

    /** The paper's claims come first, whatever the order in the file. */
    private String number(String id) {
        List<String> ids = Stream.of(papers, ours, questions)
                .flatMap(List::stream)
                .map(text -> text.claim().id())
                .toList();
        return Integer.toString(1 + ids.indexOf(id));
    }

    /** Ours and the paper's, if the claim is of a published ratio. */
    private Stream<Bar> barsOf(ClaimText text) {
        Claim claim = text.claim();
        Optional<Double> published = claim.source()
                .flatMap(source -> claim.criterion())
                .flatMap(criterion -> criterion.bounds().about());
        return text
                .judgement()
                .evidence()
                .filter(evidence -> evidence.over().isPresent() && published.isPresent())
                .stream()
                .flatMap(evidence -> Stream.of(
                        new Bar(
                                "#" + number(claim.id()) + " " + claim.id() + ": " + text.verdict(),
                                0,
                                evidence.estimate(),
                                List.of()),
                        new Bar("published", Chart.GUIDE, Estimate.of(published.orElseThrow()), List.of())));
    }
}
