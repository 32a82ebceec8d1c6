package hashbench.report;

import hashbench.report.Document.Block;
import hashbench.report.Document.Bullets;
import hashbench.report.Document.Heading;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.result.JmhFile;
import hashbench.result.Run;
import hashbench.result.input.Input;
import hashbench.result.input.Inputs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One page for whatever {@code report} was given: a run, a class's runs, studies, JMH files, or a mix. */
final class MergedReport {
    /** For all JMH files together. More make a page slow, and nobody looks at them. */
    private static final int MAX_JMH_CHARTS = 24;

    private static final int MAX_OPEN_FILES = 4;

    private MergedReport() {}

    static Document of(Inputs inputs, Judged judged) {
        List<Document> parts = new ArrayList<>();
        // A study's cells may be cold or wrong on purpose, so they join no ranking.
        List<Input<Run>> ranked =
                inputs.runs().stream().filter(run -> run.content().ranked()).toList();
        if (!ranked.isEmpty()) {
            parts.add(RunsReport.of(new Inputs(ranked, List.of(), List.of(), List.of())));
        }
        List<Input<Document>> others = judged.documents();
        boolean alone =
                others.size() == 1 && ranked.isEmpty() && inputs.imports().isEmpty();
        others.forEach(
                other -> parts.add(alone ? other.content() : other.content().under(other.name())));
        int files = inputs.imports().size();
        for (Input<JmhFile> file : inputs.imports()) {
            Document part = JmhReport.of(file, inputs.count() > 1, Math.max(1, MAX_JMH_CHARTS / files));
            parts.add(files > MAX_OPEN_FILES ? inOneSection(part, file.name()) : part);
        }
        List<String> findings = new ArrayList<>();
        List<Section> sections = new ArrayList<>();
        if (files > 0 && inputs.count() > 1) {
            findings.add(inputs.count() + " results, each shown on its own: they may be from different machines.");
        }
        if (files == 0 && ranked.isEmpty() && others.size() > 1) {
            findings.add(others.size() + " reports on one page, each with its own verdicts.");
        }
        parts.forEach(part -> {
            findings.addAll(part.findings());
            sections.addAll(part.sections());
        });
        if (!inputs.skipped().isEmpty()) {
            findings.add(Labels.count(inputs.skipped().size(), "input")
                    + " could not be read: see \"Left out\" in the report.");
        }
        List<String> leftOut = Stream.concat(inputs.skipped().stream(), inputs.repeats().stream())
                .toList();
        if (!leftOut.isEmpty()) {
            sections.add(new Section("Left out", Prominence.PAGE, List.of(new Bullets(leftOut))));
        }
        Document first = parts.get(0);
        return parts.size() == 1
                ? new Document(first.title(), first.subtitle(), findings, sections)
                : new Document(
                        ranked.isEmpty() && files == 0 ? "Which claims hold here?" : "Benchmark results",
                        contents(ranked.size(), others, files),
                        findings,
                        sections);
    }

    private static String contents(int runs, List<Input<Document>> others, int files) {
        List<String> names = new ArrayList<>(others.stream().map(Input::name).toList());
        if (runs + files > 0) {
            names.addAll(List.of(Labels.count(runs, "hashbench run"), Labels.count(files, "JMH file")));
        }
        return Labels.and(names) + ".";
    }

    /** Among many files, each gets one section, with its findings inside. */
    private static Document inOneSection(Document part, String name) {
        List<Block> blocks = new ArrayList<>(List.of(new Bullets(part.findings())));
        part.sections().stream()
                .filter(section -> section.prominence() != Prominence.ANSWER)
                .forEach(section -> {
                    blocks.add(new Heading(section.title()));
                    blocks.addAll(section.blocks());
                });
        part.sections().stream()
                .filter(section -> section.prominence() == Prominence.ANSWER)
                .forEach(section -> blocks.addAll(1, section.blocks()));
        return new Document(
                part.title(),
                part.subtitle(),
                part.findings().subList(0, 1),
                List.of(new Section(name, Prominence.FOLDED, blocks)));
    }
}
