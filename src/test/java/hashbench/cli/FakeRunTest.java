package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.digest.MixedTask;
import hashbench.result.Doubt;
import hashbench.result.Fork;
import hashbench.result.Metric;
import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Settings;
import hashbench.result.StudyPart;
import hashbench.result.Turn;
import hashbench.study.Studies;
import hashbench.turns.fork.FakeFork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The way from options to a result, for hashes, on forks whose times and faults are known. */
class FakeRunTest {
    private static final String TWO = "-a sha256,sha512 --sizes 64 ";
    private static final Path OLD = Path.of("target/test-jars/bcprov-jdk15on-1.66.jar");
    private static final Path NEW = Path.of("target/test-jars/bcprov-jdk15on-1.67.jar");

    private Faked faked;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        faked = new Faked(folder);
    }

    private static boolean isSha512(FakeFork fork) {
        return fork.parameter("algorithm").equals("sha512");
    }

    /** SHA-512 takes twice as long, and the machine slows by a tenth of its first speed each second. */
    @ParameterizedTest
    @CsvSource({"turns, 2, 1.98, 2.02", "sequential, 1, 2.5, 4"})
    void turnsCancelADriftThatBendsARatioInSequence(String schedule, int alive, double low, double high) {
        faked.scripted(fork -> (isSha512(fork) ? 2e5 : 1e5)
                        * (1 + (double) faked.platform().nanos() / 1e10))
                .run(TWO + "--schedule " + schedule)
                .expect(0);

        List<Sample> samples = faked.result().samples();
        assertThat(samples.get(0).speedOver(samples.get(1)).value()).isBetween(low, high);
        assertThat(faked.platform().forks()).hasSize(10).noneMatch(Process::isAlive);
        assertThat(faked.platform().mostAlive()).isEqualTo(alive);
    }

    @Test
    void theMemoryLimitsHowManyForksAreAlive() {
        faked.run("-a sha256,sha512,md5 --sizes 64,128 --quick --memory 500MiB").expect(0);

        assertThat(faked.platform().mostAlive()).isEqualTo(3);
        assertThat(faked.result().forks()).hasSize(18);
    }

    @Test
    void aFastCellsTurnsAreSpreadAmongASlowOnesAndEachDoesItsLoops() {
        faked.scripted(fork -> isSha512(fork) ? 5e6 : 5e5)
                .run(TWO + "--loops 1001 --forks 1 --warmup 0")
                .expect(0);

        List<FakeFork> turns = faked.platform().turns();
        assertThat(faked.platform().forks()).extracting(FakeFork::operations).containsExactly(1001L, 1001L);
        assertThat(faked.result().samples())
                .extracting(sample -> sample.mean(Metric.TIME))
                .containsExactly(5e5, 5e6);
        assertThat(turns.subList(turns.size() - 20, turns.size()))
                .as("the fast one has not finished long before")
                .anyMatch(fork -> !isSha512(fork));
    }

    @Test
    void aSlowStartIsWarmedAwayAndOneThatNeverEndsIsInDoubt() {
        faked.scripted(fork -> isSha512(fork)
                        ? 1e6 * Math.exp(-fork.secondsWorked() / 2)
                        : 1e5 * Math.max(1, 9 - 4 * fork.secondsWorked()))
                .run(TWO + "--quick")
                .expect(0);

        List<Sample> samples = faked.result().samples();
        assertThat(samples.get(0).mean(Metric.TIME)).isEqualTo(1e5);
        assertThat(samples).extracting(Sample::doubts).containsExactly(List.of(), List.of(Doubt.SPEEDING_UP));
    }

    @Test
    void aTurnInWhichTheMachineSleptIsDoneAgain() {
        faked.scripted(fork -> {
                    faked.platform()
                            .pass(Duration.ofHours(faked.platform().turns().size() == 5 ? 1 : 0));
                    return 1e6;
                })
                .run("-a md5 --sizes 64 --loops 100 --forks 1 --warmup 0")
                .expect(0);

        Fork fork = faked.result().forks().get(0);
        assertThat(fork.voided()).hasSize(1);
        assertThat(fork.total()).returns(100L, Turn::hashes).returns(100_000_000L, Turn::nanos);
        assertThat(faked.out().resolve("report.md")).content().contains("1 turn had to be done again");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        lie   | wrong digest
        hang  | the fork hung
        throw | the fork failed: java.lang.IllegalStateException: no luck
        0     | the fork exited before it had finished
        9     | the fork crashed (exit code 9): last words
        137   | the fork was killed
        """)
    void aBrokenForkIsANamedGapAndTheRestIsMeasured(String fault, String reason) {
        Outcome outcome = faked.scripted(fork -> {
                    switch (isSha512(fork) ? fault : "none") {
                        case "none" -> {}
                        case "lie" -> fork.lie();
                        case "hang" -> fork.hang();
                        case "throw" -> fork.raise(new IllegalStateException("no luck"));
                        default -> fork.exit(Integer.parseInt(fault), "last words");
                    }
                    return 1e6;
                })
                .run(TWO + "--quick");

        assertThat(outcome.expect(3).text()).contains("SHA-512 (bc) failed: " + reason);
        assertThat(faked.result().samples())
                .singleElement()
                .matches(sample -> sample.forks().size() == 3);
        assertThat(faked.platform().forks())
                .as("it gets no second fork")
                .hasSize(4)
                .noneMatch(Process::isAlive);
    }

    @Test
    void resumeKeepsTheFinishedRoundsAndRefusesOtherOptions() {
        faked.scripted(fork -> faked.platform().forks().size() > 2 ? Faked.kill() : 1e6)
                .run(TWO + "--quick")
                .expect(3);
        Run stopped = faked.result();
        assertThat(stopped.complete()).isFalse();
        assertThat(faked.platform().alive()).isZero();

        faked.scripted(fork -> 1e6).run(TWO + "--forks 3 --resume").expectRefusal("began with other settings");
        faked.run("lab warmup --resume").expectRefusal("cannot resume");
        faked.run("--resume").expect(0);

        assertThat(faked.result().complete()).isTrue();
        assertThat(faked.result().forks()).hasSize(6).startsWith(stopped.forks().toArray(Fork[]::new));
        assertThat(faked.platform().forks()).hasSize(4);
    }

    @Test
    void aBudgetThatEndsFirstSaysSoAndALargerOneGoesOnToThePrecision() {
        ToDoubleFunction<FakeFork> uneven =
                fork -> 1e6 * (1 + 0.01 * (faked.platform().forks().indexOf(fork) % 3));

        assertThat(faked.scripted(uneven)
                        .run(TWO + "--precision 2% --budget 3s")
                        .expect(0)
                        .text())
                .contains("The budget of 3s ended after 2 rounds");
        List<Fork> first = faked.result().forks();
        assertThat(faked.scripted(uneven)
                        .run(TWO + "--precision 2% --budget 10min --resume")
                        .expect(0)
                        .text())
                .contains("every ratio is known within 2%");

        assertThat(faked.result().forks()).hasSizeBetween(10, 60).startsWith(first.toArray(Fork[]::new));
        assertThat(faked.result().setup().command()).containsSequence("--budget", "10min");
    }

    @Test
    void aComparisonStopsEachCellAtItsVerdict() throws IOException {
        Outcome outcome = faked.scripted(
                        fork -> isSha512(fork) && fork.parameter("provider").equals("new") ? 1.2e6 : 1e6)
                .run("compare " + TWO.strip(), OLD, NEW);

        assertThat(outcome.expect(1).text()).contains("Regression: 1 of 2 cells", "takes 1.20x the time");
        assertThat(CsvRows.column(faked.out().resolve("verdicts.csv"), "verdict"))
                .containsExactly("slower", "same");
        assertThat(faked.result().samples())
                .extracting(sample -> sample.forks().size())
                .containsExactly(14, 14, 5, 5);
        assertThat(ResultFile.read(faked.out().resolve(ResultFile.NAME)).threshold())
                .isEqualTo(0.05);
    }

    @Test
    void inJmhsOwnOrderAComparisonTakesAboutFortyShortForks() {
        faked.run("compare --schedule sequential " + TWO.strip(), OLD, NEW).expect(0);

        assertThat(faked.result().setup().settings())
                .returns(10, Settings::forks)
                .returns(200_000_000L, Settings::timeNanos);
    }

    @Test
    void aRankRunsAgainWithoutLosingAnythingButNotWithOtherOptions() {
        Path result = faked.out().resolve("rank-0/result.json");
        faked.run(TWO + "--forks 1 --shard 0/2").expect(0);
        Results first = ResultFile.read(result);

        faked.run(TWO + "--forks 1 --shard 0/2").expect(0);
        faked.run(TWO + "--forks 2 --shard 1/2").expectRefusal("other options");

        assertThat(ResultFile.read(result)).isEqualTo(first);
    }

    @Test
    void aShardedStudyHoldsOnlyWhenEveryRankIsIn() throws IOException {
        Path study = Files.writeString(
                faked.out().resolveSibling("study.yaml"),
                Studies.withClaim("metric: time, of: {part: a}, below: 1e9")
                        .replace("md5]", "md5], sizes: [1, 2], forks: 2"));
        Path half = faked.out().resolveSibling("half");

        faked.run("reproduce --shard 0/2", study).expect(0);
        Outcome.of("report", faked.out(), "--out", half).expect(2);
        faked.run("reproduce --shard 1/2", study).expect(0);
        faked.run("report", faked.out()).expect(0);

        assertThat(CsvRows.column(half.resolve("verdicts.csv"), "verdict")).containsExactly("inconclusive");
        assertThat(CsvRows.column(faked.out().resolve("verdicts.csv"), "verdict"))
                .containsExactly("holds");
    }

    @Test
    void aResumedLabKeepsItsAttemptAndItsPredictions() {
        faked.scripted(fork -> faked.platform().forks().size() > 8 ? Faked.kill() : 1e6)
                .run("lab threads --quick --predict 2 1 7")
                .expect(3);
        StudyPart begun = faked.result().study();

        faked.scripted(fork -> 1e6).run("lab threads --resume").expectRefusal("cannot resume", "--quick");
        faked.run("lab threads --quick --resume").expect(0);

        assertThat(begun.predictions()).containsValue(7.0);
        assertThat(faked.runs())
                .allMatch(run -> run.complete()
                        && run.study().attempt().equals(begun.attempt())
                        && run.study().predictions().equals(begun.predictions()));
    }

    /** A machine that hashes a byte in a nanosecond has 1000 MB/s, whatever the lengths are. */
    @Test
    void theThroughputOfMixedLengthsCountsTheirRealBytes() {
        faked.scripted(fork ->
                        fork.parameter("workload").equals("mixed") ? (double) MixedTask.bytesUpTo(100_000) : 100_000)
                .run("-a sha256 --sizes 100kB --workloads message,mac,mixed --forks 2")
                .expect(0);

        assertThat(faked.result().samples())
                .hasSize(3)
                .allSatisfy(sample -> assertThat(sample.mean(Metric.THROUGHPUT)).isBetween(999.0, 1001.0));
        assertThat(faked.out().resolve("ratios.csv"))
                .as("a ratio of their times would mislead")
                .doesNotExist();
    }
}
