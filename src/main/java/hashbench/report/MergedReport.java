package hashbench.report;

import hashbench.input.Input;
import hashbench.input.Inputs;
import hashbench.report.document.Page;
import hashbench.report.document.Section.Prominence;
import hashbench.report.run.JmhReport;
import hashbench.report.run.RunReport;
import hashbench.report.run.RunsReport;
import hashbench.report.study.VerdictInputs.Judged;
import hashbench.support.Privacy;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One page for whatever {@code report} was given: a run, a class's runs, studies, JMH files, or a mix. */
final class MergedReport {
    /** For all JMH files together. More make a page slow, and nobody looks at them. */
    private static final int MAX_JMH_CHARTS = 24;

    private static final int MAX_OPEN_FILES = 4;

    private MergedReport() {}

    /** {@code judged} are the pages of the studies and quality checks among the inputs. */
    static Page of(Inputs inputs, List<Judged> all) {
        List<Input<Page>> judged =
                all.stream().map(one -> new Input<>(one.name(), one.page())).toList();
        // A user's benchmarks share no ranking with hashes, or with those of another run.
        List<Input<Page>> benchmarks = inputs.keeping(run -> run.ranked() && run.ofBenchmarks()).runs().stream()
                .map(run -> new Input<>(run.name(), RunReport.of(run.content())))
                .toList();
        List<Input<Page>> named =
                Stream.concat(judged.stream(), benchmarks.stream()).toList();
        // A study's cells may be cold or wrong on purpose, so they join no ranking.
        Inputs ranked = inputs.keeping(run -> run.ranked() && !run.ofBenchmarks());
        int runs = ranked.runs().size();
        int files = inputs.imports().size();
        Optional<Page> ofRuns = runs == 0 ? Optional.empty() : Optional.of(RunsReport.of(ranked));
        List<Input<Page>> ofFiles = inputs.imports().stream()
                .map(file -> new Input<>(
                        file.name(), JmhReport.of(file, inputs.count() > 1, Math.max(1, MAX_JMH_CHARTS / files))))
                .toList();
        List<Page> parts = Stream.concat(
                        ofRuns.stream(),
                        Stream.concat(named.stream(), ofFiles.stream()).map(Input::content))
                .toList();
        List<Judged> classes = all.stream().filter(Judged::ofAClass).toList();
        Page page = parts.size() == 1 || !classes.isEmpty()
                ? (classes.isEmpty() ? parts.get(0) : classes.get(0).page()).blank()
                : new Page(
                        runs + files + benchmarks.size() == 0 ? "Which claims hold here?" : "Benchmark results",
                        contents(runs, named, files));
        if (parts.size() == 1) {
            page.include("", parts.get(0));
        } else if (!classes.isEmpty()) {
            // The page is projected, so it is about the lab. What single students handed in besides comes last.
            page.include("", classes.get(0).page());
            classes.stream().skip(1).forEach(other -> page.includeAs(other.name(), other.page()));
            Stream.of(ofRuns.map(part -> new Input<>("Other runs", part)).stream(), named.stream(), ofFiles.stream())
                    .flatMap(others -> others)
                    .filter(other ->
                            classes.stream().noneMatch(one -> one.page().equals(other.content())))
                    .forEach(other -> page.includeAtTheEnd(other.name(), other.content()));
        } else {
            if (files + benchmarks.size() > 0) {
                page.finding(inputs.count() + " results, each shown on its own: they may be from different machines.");
            } else if (runs == 0) {
                page.finding(judged.size() + " reports on one page, each with its own verdicts.");
            }
            ofRuns.ifPresent(part -> page.include("", part));
            named.forEach(part -> page.includeAs(part.name(), part.content()));
            for (Input<Page> part : ofFiles) {
                if (files > MAX_OPEN_FILES) {
                    page.includeInOneSection(part.name(), part.content());
                } else {
                    page.include("", part.content());
                }
            }
        }
        if (!inputs.skipped().isEmpty()) {
            page.finding(Words.count(inputs.skipped().size(), "input")
                    + " could not be read: see \"Left out\" in the report.");
        }
        page.section("Left out", Prominence.PAGE)
                .bullets(Stream.concat(inputs.skipped().stream(), inputs.repeats().stream())
                        .map(Privacy::text)
                        .toList());
        return page;
    }

    private static String contents(int runs, List<Input<Page>> judged, int files) {
        List<String> names = new ArrayList<>(judged.stream().map(Input::name).toList());
        if (runs + files > 0) {
            names.addAll(List.of(Words.count(runs, "hashbench run"), Words.count(files, "JMH file")));
        }
        return Words.and(names) + ".";
    }
}
