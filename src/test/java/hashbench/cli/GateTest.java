package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hashbench.compare.Comparison;
import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.Gap;
import hashbench.result.Host;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code compare} says and returns where it cannot judge. */
class GateTest {
    private static final String ADD = "shop.Cart.add,avgt,1,15,40,0.3,ns/op";
    private static final String TOTAL = "shop.Cart.total,avgt,1,15,210,2,ns/op";

    private Stored stored;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        stored = new Stored(folder);
    }

    private Outcome compare(Path before, Path after) {
        return Outcome.of("compare", before, after, "--out", stored.out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                       | is absent from the new result
            shop.Cart.total,avgt,1,15,NaN,NaN,ns/op  | is absent from the new result
            shop.Cart.total,avgt,1,1,21000,NaN,ns/op | looks slower (100x the time)
            shop.Cart.total,avgt,1,15,230,40,ns/op   | looks slower
            """)
    void aCellThatMayHideARegressionGives3UnlessTheUserHasChosen(String row, String why) throws IOException {
        Path before = stored.csv("old.csv", ADD, TOTAL);
        Path after = stored.csv("new.csv", ADD, row);
        Outcome outcome = compare(before, after).expect(3);
        assertThat(outcome.text())
                .contains("1 of 2 cells was not judged, and 1 may hide")
                .doesNotContain("No regression");
        assertThat(outcome.err()).contains("Cart.total " + why);
        Outcome.of(
                        "compare",
                        before,
                        after,
                        "--fail-on",
                        "slower",
                        "--out",
                        stored.folder().resolve("chosen"))
                .expect(0);
    }

    @Test
    void anAddedBenchmarkIsNamedAndPasses() throws IOException {
        assertThat(compare(stored.csv("old.csv", ADD), stored.csv("new.csv", ADD, TOTAL))
                        .expect(0)
                        .text())
                .contains("1 of 2 cells was not judged.", "Cart.total: not in old")
                .doesNotContain("No regression");
    }

    @Test
    void whatTheNewLibraryHasDroppedPassesAndWhatFailedDoesNot() {
        for (Gap.Kind kind : Gap.Kind.values()) {
            Key cell = MadeUp.key("md5");
            Run run = new MadeUp()
                    .library("old")
                    .library("new")
                    .cell(cell.with(Axis.PROVIDER, "old"), 1, 1)
                    .gap(cell.with(Axis.PROVIDER, "new"), kind, "no")
                    .run();
            assertThat(Comparison.within(run, 0.05).risky()).hasSize(kind == Gap.Kind.FAILED ? 1 : 0);
        }
    }

    private static Run run(double nanos) {
        return new MadeUp().cell("sha256", nanos, nanos + 1, nanos - 1).run();
    }

    @ParameterizedTest
    @CsvSource({"result.json, true", "jmh.json, true", "result.json, false", "jmh.json, false"})
    void aBusyOrAnotherMachineShowsItsRatioAndGivesNoVerdict(String file, boolean busy) throws IOException {
        Run slow = run(171);
        Path before = stored.run("old", run(100));
        Path after = stored.run(
                "new",
                busy
                        ? slow.withForks(slow.forks().stream()
                                .map(fork -> fork.counting(
                                        Fork.TAKEN_NANOS, fork.total().nanos() / 3))
                                .toList())
                        : new MadeUp()
                                .on(new Host("Other CPU", 2, 1, MadeUp.HOST.os(), null))
                                .cell("sha256", 171, 172, 170)
                                .run());
        for (Path side : List.of(before, after)) {
            Outcome.of("report", side, "--out", side).expect(0);
        }
        compare(before.resolve(file), after.resolve(file)).expect(3);
        Path again = stored.folder().resolve("again");
        Outcome.of("report", stored.out(), "--out", again).expect(0);
        assertThat(CsvRows.of(again.resolve("verdicts.csv")))
                .extracting(row -> row.get("verdict"), row -> row.get("time-ratio"), row -> row.get("note"))
                .containsExactly(tuple(
                        "inconclusive",
                        "1.71",
                        busy ? "new was disturbed by other work" : "the two ran on unlike CPUs"));
    }

    @Test
    void generationsThatShareAVagueNameAreUnlikeButAnEarlierResultFitsBoth() {
        Function<String, Host> host = cpu -> new Host(cpu, 2, 1, "Linux", null);
        Host zen3 = host.apply("AMD EPYC (family 25, model 1)");
        assertThat(zen3.isLike(host.apply("AMD EPYC (family 25, model 17)"))).isFalse();
        assertThat(zen3.isLike(host.apply("AMD EPYC"))).isTrue();
    }
}
