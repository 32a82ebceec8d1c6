package hashbench.report.run;

import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Labels;
import hashbench.report.grid.WorkUnit;
import hashbench.result.Metric;
import hashbench.result.Profile;
import hashbench.result.Profile.Site;
import hashbench.result.Profile.Sites;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.support.Words;
import java.util.List;

/** For each cell, its hottest methods and its largest sources of garbage. */
public final class ProfileSections {
    private static final int MAX_OPEN = 6;
    private static final int MAX_ROWS = 6;
    private static final double SMALLEST_SHARE = 0.02;

    private ProfileSections() {}

    public static void addTo(Page page, Run run, Labels labels) {
        List<Sample> samples = run.samples().stream()
                .filter(sample -> sample.profile().isPresent())
                .toList();
        Prominence prominence = samples.size() > MAX_OPEN ? Prominence.FOLDED : Prominence.ANSWER;
        for (Sample sample : samples) {
            add(
                    page.section("Profile: " + labels.brief(sample.cell()), prominence),
                    sample,
                    sample.profile().orElseThrow());
        }
        if (!samples.isEmpty()) {
            page.section("About the profiles", Prominence.ANSWER)
                    .text((prominence == Prominence.FOLDED
                                    ? "There are " + samples.size() + ", so they are only on the page. "
                                    : "")
                            + ProfileText.LIMITS);
        }
    }

    private static void add(Section section, Sample sample, Profile profile) {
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
                    .text("Type", ProfileText::type)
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
