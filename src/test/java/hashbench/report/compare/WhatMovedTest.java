package hashbench.report.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hashbench.compare.Comparison;
import hashbench.report.Report;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Profile;
import hashbench.result.Profile.Site;
import hashbench.result.Profile.Sites;
import hashbench.result.Run;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WhatMovedTest {
    private static final Key CELL = MadeUp.key("sha256");

    private static String report(double newNanos, Sites before, Sites after) {
        Sites none = new Sites(0, List.of(), Map.of());
        Run run = new MadeUp()
                .library("old")
                .library("new")
                .cell(CELL.with(Axis.PROVIDER, "old"), 100, 101, 99, 100)
                .cell(CELL.with(Axis.PROVIDER, "new"), newNanos, newNanos, newNanos, newNanos)
                .run()
                .withProfile(new Profile(CELL.with(Axis.PROVIDER, "old"), "", 100, before, none, null))
                .withProfile(new Profile(CELL.with(Axis.PROVIDER, "new"), "", 100, after, none, null));
        return new Report(Comparison.within(run, 0.05)).text().replaceAll("\\s+", " ");
    }

    private static Sites allIn(String method, Map<String, Long> within) {
        return new Sites(100, List.of(new Site(method, List.of(), "", 100)), within);
    }

    @Test
    void aMethodThatTheJitMergedInOneJvmOnlyHasNotMoved() {
        assertThat(report(100, allIn("p.A.inner", Map.of()), allIn("p.A.outer", Map.of())))
                .contains("Nothing moved")
                .doesNotContain("A.inner");
    }

    @Test
    void aCallerThatCallsMoreOftenIsNamedFirstAndTheOtherCallerIsNot() {
        assertThat(report(
                        200,
                        allIn("p.A.mix", Map.of("p.A.run", 100L, "p.A.mix", 100L, "p.A.head", 50L, "p.A.tail", 50L)),
                        allIn("p.A.mix", Map.of("p.A.run", 100L, "p.A.mix", 100L, "p.A.head", 25L, "p.A.tail", 75L))))
                .containsPattern("all that it calls[^A]*A.tail 50.0 ns 150 ns")
                .doesNotContain("A.head");
    }
}
