package hashbench.report.document;

import hashbench.report.document.Section.Prominence;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The one composer. A page is a title, findings and a list of sections, and may take other pages in as its parts. A section
 * that stays empty is left out.
 */
public final class Page {
    private final String title;
    private final String subtitle;
    private final List<String> findings = new ArrayList<>();
    private final Set<String> advice = new LinkedHashSet<>();
    private final List<Section> sections = new ArrayList<>();
    private final List<Section> appendix = new ArrayList<>();

    public Page(String title, String subtitle) {
        this.title = title;
        this.subtitle = subtitle;
    }

    /** For a page that only serves as a part of another. */
    public static Page untitled() {
        return new Page("", "");
    }

    /** An empty page under this one's title. */
    public Page blank() {
        return new Page(title, subtitle);
    }

    public void finding(String sentence) {
        findings.add(sentence);
    }

    /** What to try next. It comes last. */
    public void advise(String sentence) {
        advice.add(sentence);
    }

    public Section section(String heading, Prominence prominence) {
        return open(sections, heading, prominence);
    }

    /** A folded section at the very end. */
    public Section appendix(String heading) {
        return open(appendix, heading, Prominence.FOLDED);
    }

    private static Section open(List<Section> among, String heading, Prominence prominence) {
        Section section = new Section(heading, prominence, new ArrayList<>());
        among.add(section);
        return section;
    }

    /** Takes in the part's sections, and its findings with the prefix before each. */
    public void include(String prefix, Page part) {
        part.findings.forEach(finding -> finding(prefix + finding));
        sections.addAll(part.filled());
        advice.addAll(part.advice);
    }

    /** As one of several reports on a page: each title says whose it is, and only the first finding stays at the top. */
    public void includeAs(String name, Page part) {
        String prefix = "[" + name + "] ";
        part.findings.stream().limit(1).forEach(finding -> finding(prefix + finding));
        section(prefix + part.title, Prominence.PAGE).text(part.subtitle).bullets(part.findings);
        part.filled()
                .forEach(own -> section(prefix + own.title(), own.prominence()).addAll(own.blocks()));
    }

    /** As one of very many: a single folded section, with the part's findings and its answer first. */
    public void includeInOneSection(String heading, Page part) {
        part.findings.stream().limit(1).forEach(this::finding);
        fill(section(heading, Prominence.FOLDED), part);
    }

    /** The same in the appendix, with no finding at the top. */
    public void includeAtTheEnd(String heading, Page part) {
        fill(appendix(heading), part);
    }

    private static void fill(Section one, Page part) {
        one.bullets(part.findings);
        part.filled().stream()
                .filter(own -> own.prominence() == Prominence.ANSWER)
                .forEach(own -> one.addAll(own.blocks()));
        part.filled().stream()
                .filter(own -> own.prominence() != Prominence.ANSWER)
                .forEach(own -> one.heading(own.title()).addAll(own.blocks()));
    }

    /** Puts the part's sections in the appendix, without their charts, which would make the page heavy for the few who look. */
    public void includeFolded(UnaryOperator<String> retitle, Page part) {
        part.filled()
                .forEach(own -> appendix(retitle.apply(own.title()))
                        .addAll(own.blocks().stream()
                                .filter(block -> !(block instanceof Chart))
                                .toList()));
    }

    private List<Section> filled() {
        return Stream.concat(sections.stream(), appendix.stream())
                .filter(section -> !section.blocks().isEmpty())
                .toList();
    }

    public Document document() {
        Set<Object> drawn = new HashSet<>();
        List<Section> withChartsOnce = filled().stream()
                .map(section -> new Section(
                        section.title(),
                        section.prominence(),
                        section.blocks().stream()
                                .filter(block -> !(block instanceof Chart chart) || drawn.add(chart.figures()))
                                .toList()))
                .filter(section -> !section.blocks().isEmpty())
                .toList();
        return new Document(title, subtitle, List.copyOf(findings), withChartsOnce, List.copyOf(advice));
    }
}
