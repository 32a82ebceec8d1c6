package hashbench.report.why;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.compare.Comparison;
import hashbench.report.Report;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Profile;
import hashbench.result.Profile.Site;
import hashbench.result.Profile.Sites;
import hashbench.result.why.Finding;
import hashbench.result.why.Finding.Kind;
import hashbench.result.why.Insight;
import hashbench.result.why.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DifferenceTest {
    private static final Key CELL = MadeUp.key("sha256");
    private static final Place LINE = new Place("p.A.run", 7, Map.of());
    private static final Finding VECTORISED = new Finding(Kind.VECTORISED, LINE, 0.9, "", "", 256, false);

    private static Insight with(Finding... findings) {
        return new Insight(List.of(findings), Map.of("p.A.mix", 300), Map.of("A.run", 1.0), null, null, List.of());
    }

    private static Profile profile(String side, Insight insight, long inPad) {
        Sites time = new Sites(
                100, List.of(new Site("p.A.run", List.of(), "", 100)), Map.of("p.A.run", 100L, "p.A.pad", inPad));
        return new Profile(CELL.with(Axis.PROVIDER, side), "", 100, time, new Sites(0, List.of(), Map.of()), insight);
    }

    private static Report report(double newNanos, Profile before, Profile after) {
        return new Report(Comparison.within(
                new MadeUp()
                        .library("old")
                        .library("new")
                        .cell(before.cell(), 100, 101, 99, 100)
                        .cell(after.cell(), newNanos, newNanos, newNanos, newNanos)
                        .run()
                        .withProfile(before)
                        .withProfile(after),
                0.05));
    }

    private static String text(double newNanos, Insight before, Insight after) {
        return report(newNanos, profile("old", before, 10), profile("new", after, 10))
                .text()
                .replaceAll("\\s+", " ");
    }

    @Test
    void aMethodThatGrewIsNamedWithItsSizes() {
        Finding grown = new Finding(Kind.NOT_INLINED, LINE, 0.5, "p.A.mix", "hot method too big", 340, false);
        assertThat(text(200, with(), with(grown)))
                .contains("A.mix was inlined and now is not: it grew past 325 bytes of bytecode, from 300 to 340.");
    }

    @Test
    void whatTheJitDidIsNoCauseUnlessTheTimeMovedThatWay() {
        assertThat(text(200, with(VECTORISED), with())).contains("In the new version, no hot code is vectorised");
        assertThat(text(100, with(VECTORISED), with()))
                .contains("Nothing moved")
                .doesNotContain("vectorised");
        assertThat(text(50, with(VECTORISED), with())).doesNotContain("vectorised");
        assertThat(text(200, with(VECTORISED), with(VECTORISED))).doesNotContain("vectorised");
    }

    @Test
    void aSideWithoutItsLogIsNotSaidToLackAnything() {
        Insight unknown = new Insight(List.of(), Map.of(), Map.of(), null, null, List.of("The log is damaged."));
        assertThat(text(200, with(VECTORISED), unknown)).doesNotContain("vectorised");
    }

    @Test
    void aMethodIsTheCauseOnlyIfItsShareMoved() {
        assertThat(report(200, profile("old", with(), 10), profile("new", with(), 55))
                        .text())
                .contains("Most of the difference is in A.pad");
        assertThat(report(200, profile("old", with(), 60), profile("new", with(), 60))
                        .text())
                .doesNotContain("Most of the difference");
    }

    @Test
    void eachKindHasItsSayBeforeAnyHasASecond() {
        Stream<Finding> lines = Stream.of(0.2, 0.19, 0.18, 0.17, 0.16)
                .map(share -> new Finding(Kind.HOT_LINE, LINE, share, "", "", 0, false));
        Stream<Finding> others = Stream.of(
                new Finding(Kind.COLLECTION, LINE, 0.06, "", "", 3, false),
                new Finding(Kind.NOT_INLINED, LINE, 0.9, "", "", 0, true));
        assertThat(with(Stream.concat(others, lines).toArray(Finding[]::new)).leading())
                .extracting(Finding::share)
                .containsExactly(0.2, 0.19, 0.18, 0.17, 0.06);
    }

    @Test
    void namesAndSourceStayText(@TempDir Path folder) throws Exception {
        String evil = "</script><img src=x onerror=alert(1)>'\\";
        Finding finding = new Finding(
                Kind.HOT_LINE, new Place("p.A." + evil, 1, Map.of(1, evil + "\n# x")), 0.5, "", "", 0, false);
        Insight insight =
                new Insight(List.of(finding), Map.of(), Map.of(evil + ";\n" + evil, 1.0), null, null, List.of());
        report(200, profile("old", insight, 10), profile("new", insight, 10)).write(folder, true);
        for (String page : List.of("report.html", "flame/sha256-old.html", "flame/sha256-new-difference.html")) {
            assertThat(folder.resolve(page)).content().contains("alert(1)").doesNotContain("<img src=x");
        }
    }
}
