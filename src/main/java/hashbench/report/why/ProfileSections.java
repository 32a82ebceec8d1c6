package hashbench.report.why;

import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.CellText;
import hashbench.report.grid.WorkUnit;
import hashbench.result.Metric;
import hashbench.result.Profile;
import hashbench.result.Profile.Site;
import hashbench.result.Profile.Sites;
import hashbench.result.Sample;
import hashbench.result.why.Finding;
import hashbench.result.why.Insight;
import hashbench.result.why.Place;
import hashbench.support.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * For each profiled cell: how it differs from its baseline, its findings, its hottest methods and its largest sources of garbage.
 *
 * @param baselines of the cells that have one
 */
public record ProfileSections(List<Sample> samples, Function<Sample, String> names, Map<Sample, Sample> baselines) {
    private static final int MAX_OPEN = 6;
    private static final int MAX_OPEN_DIFFERENCES = 4;
    private static final int MAX_ROWS = 6;
    private static final double SMALLEST_SHARE = 0.02;

    public ProfileSections {
        samples =
                samples.stream().filter(sample -> sample.profile().isPresent()).toList();
    }

    /** {@code asked} is false where they only serve a chart. */
    public void addTo(Page page, boolean asked) {
        boolean many = samples.size() > MAX_OPEN;
        Prominence prominence = many || !asked ? Prominence.FOLDED : Prominence.ANSWER;
        addDifferences(page, asked ? Prominence.ANSWER : Prominence.FOLDED);
        for (Sample sample : samples) {
            String name = names.apply(sample);
            Section section = page.section("Profile: " + name, prominence);
            sample.insight().ifPresent(insight -> addFindings(section, insight));
            addTables(section, sample, sample.profile().orElseThrow());
            sample.insight()
                    .ifPresent(
                            insight -> section.add(FlameGraphs.of(sample.cell().stem(), name, insight)));
            sample.insight()
                    .map(Insight::listing)
                    .ifPresent(listing -> ListingText.addTo(
                            page.appendix("Machine code: " + name),
                            sample.cell().stem(),
                            ListingText.lines(name, listing)));
        }
        if (!samples.isEmpty()) {
            page.section("About the profiles", asked ? Prominence.ANSWER : Prominence.FOLDED)
                    .text(Words.joined(
                            " ",
                            many && asked ? "There are " + samples.size() + ", so they are only on the page." : "",
                            ProfileText.about(samples)));
        }
    }

    /** The warm-up curves of the cells that were measured cold. */
    public void addCurves(Page page) {
        page.section("The steps of the warm-up", Prominence.PAGE)
                .addAll(samples.stream()
                        .flatMap(sample -> CurveChart.of(sample, names.apply(sample)).stream())
                        .limit(MAX_OPEN)
                        .toList());
    }

    private void addDifferences(Page page, Prominence prominence) {
        int shown = 0;
        for (Sample sample : samples) {
            Sample baseline = baselines.getOrDefault(sample, sample);
            if (baseline.equals(sample)
                    || sample.insight().isEmpty()
                    || baseline.insight().isEmpty()) {
                continue;
            }
            String name = names.apply(sample);
            Difference difference = Difference.fromBaseline(baseline, names.apply(baseline), sample, name);
            List<String> sentences = difference.sentences();
            Section section = page.section(
                            name + " against its baseline",
                            sentences.isEmpty() || shown++ >= MAX_OPEN_DIFFERENCES ? Prominence.FOLDED : prominence)
                    .bullets(sentences);
            if (sentences.isEmpty()) {
                section.text(
                        difference.timeMoved()
                                ? "No one cause stands out."
                                : "Neither the time nor the garbage is shown to differ.");
            }
            difference.addFlameGraph(section, "");
        }
    }

    private static void addFindings(Section section, Insight insight) {
        Set<Place> shown = new HashSet<>();
        List<Finding> findings = insight.leading();
        for (int i = 0; i < findings.size(); i++) {
            Finding finding = findings.get(i);
            section.text("(" + (i + 1) + ") " + FindingText.of(finding));
            if (shown.add(finding.place())) {
                section.code(FindingText.source(finding.place()));
            }
        }
        section.text(Words.joined(
                " ",
                findings.isEmpty() && insight.limits().isEmpty()
                        ? "Nothing stands out: no one line has a tenth of the time, and we saw no trouble with the JIT, locks or garbage."
                        : "",
                String.join(" ", insight.limits())));
    }

    private static void addTables(Section section, Sample sample, Profile profile) {
        Sites time = profile.time();
        if (ProfileText.seesTheTime(profile)) {
            section.add(Table.over(heaviest(time))
                    .numbers("Time", site -> ProfileText.percent(time.shareOf(site)))
                    .text("Method", ProfileText::method)
                    .build());
        } else {
            section.text("Sampling saw only "
                    + ProfileText.percent((double) time.total() / (double) Math.max(1, profile.samplesDue()))
                    + " of the time. The rest is where it cannot see.");
        }
        Sites garbage = profile.garbage();
        if (CellText.allocates(sample)) {
            section.add(Table.over(heaviest(garbage))
                    .numbers("Garbage", site -> ProfileText.percent(garbage.shareOf(site)))
                    .numbers(
                            "Per " + WorkUnit.of(sample.cell()).noun(),
                            site -> Numbers.bytes(garbage.shareOf(site) * sample.mean(Metric.ALLOCATION)))
                    .text("Type", site -> ProfileText.type(site.type()))
                    .text("Made in", ProfileText::method)
                    .build());
        }
        section.text(Words.joined(
                " ",
                !CellText.allocates(sample)
                        ? "It makes no garbage."
                        : garbage.top().isEmpty() ? "It makes too little garbage to sample." : "",
                profile.recording().isEmpty() ? "" : "The recording is " + profile.recording() + "."));
    }

    private static List<Site> heaviest(Sites sites) {
        return sites.top().stream()
                .filter(site -> sites.shareOf(site) >= SMALLEST_SHARE
                        || site.equals(sites.top().get(0)))
                .limit(MAX_ROWS)
                .toList();
    }
}
