package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.cli.console.Gatekeeper;
import hashbench.cluster.Rank;
import hashbench.cluster.Sharding;
import hashbench.compare.Comparison;
import hashbench.compare.FailOn;
import hashbench.input.Input;
import hashbench.input.Inputs;
import hashbench.input.JmhJson;
import hashbench.measure.Agenda;
import hashbench.measure.Engine;
import hashbench.plan.Builds;
import hashbench.plan.OldAndNew;
import hashbench.plan.OptionTable;
import hashbench.plan.OptionValues;
import hashbench.plan.Plan;
import hashbench.plan.Request;
import hashbench.report.export.JmhExport;
import hashbench.result.JmhFile;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import hashbench.usercode.ArgumentKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = {
            "Judges whether NEW is slower than OLD. Two hashes or two sets of JMH benchmarks are measured now, in turns, and take the options of"
                    + " `run` or `bench`; by default it adds rounds until each thing that it measures has its verdict, for up to 90s, or about as long as JMH would take for a suite."
                    + " For benchmarks, --time, --warmup and --quick mean what they do for `bench`. Two stored results or JMH files are compared as they are."
        },
        footer = {
            "%nExamples:",
            "  hashbench compare --since main",
            "  hashbench compare bcprov-1.66.jar bcprov-1.67.jar -a keccak256",
            "  hashbench compare old/Sorting.java new/Sorting.java --fail-on \"slower,allocation\"",
            "  hashbench compare before/result.json after/result.json --threshold 10%%",
            "%nExit status: 1 if anything is shown to be slower by more than the threshold; 3 if a cell that was not judged may hide that."
                    + " With --fail-on, 1 is what you chose, and 3 is only a failed measurement."
        },
        abbreviateSynopsis = true,
        sortOptions = false)
final class CompareCommand extends Subcommand {

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "OLD",
            description =
                    "A hash as --library takes it, benchmarks as `bench` takes them, a run's folder or result.json, or a JMH file.")
    @Nullable
    Path first;

    @Parameters(index = "1", arity = "0..1", paramLabel = "NEW", description = "Another of the same kind.")
    @Nullable
    Path second;

    @Option(
            names = "--since",
            paramLabel = "REV",
            order = -2,
            description =
                    "Compare the working tree with the commit where it left this branch or revision. The one source, . by default, is then taken from both.")
    @Nullable
    String since;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            order = 103,
            description = Driver.SHARD_HELP + " `report` then judges.")
    @Nullable
    String shard;

    @Option(
            names = "--threshold",
            paramLabel = "PERCENT",
            order = -1,
            description = "How much longer an operation may take. Default: 5%%.")
    String thresholdText = "5%";

    @Option(
            names = FailOn.OPTION,
            split = ",",
            paramLabel = "WHAT",
            order = -1,
            description =
                    "What gives exit status 1: slower, missing, inconclusive, allocation (more garbage, beyond the threshold). Default: slower.")
    List<String> failOnText = new ArrayList<>();

    @Mixin
    Driver driver;

    @Override
    public Integer call() throws IOException {
        double threshold = OptionValues.percentage("--threshold", thresholdText);
        Request typed = request(OptionTable.COMPARE);
        Gatekeeper gate = new Gatekeeper(FailOn.read(failOnText), output()::tell);
        Optional<Rank> rank = Optional.ofNullable(shard).map(text -> Rank.parse(text, System.getenv()));
        List<Path> sources = sources();
        Builds builds = new Builds(typed, output()::tell);
        Optional<Plan> plan = driver.planning(
                builds.areNeededFor(sources),
                rank,
                output(),
                () -> plan(
                        typed,
                        since == null ? builds.of(sources.get(0), sources.get(1)) : builds.since(since, sources.get(0)),
                        threshold));
        if (plan.isEmpty()) {
            return compareStored(typed, sources.get(0), sources.get(1), threshold, gate);
        }
        return rank.isPresent()
                ? measureShare(plan.get(), rank.get(), threshold)
                : measure(plan.get(), threshold, gate);
    }

    private List<Path> sources() {
        List<Path> given = Stream.concat(Stream.ofNullable(first), Stream.ofNullable(second))
                .toList();
        if (since == null && given.size() < 2) {
            throw new BadInputException(
                    "compare needs OLD and NEW. Give both, or compare this project with a branch, as in `compare --since main`.");
        }
        if (since != null && given.size() > 1) {
            throw new BadInputException(
                    "--since takes the old side from git, so it needs one source, and not two. Leave one out.");
        }
        return given.isEmpty() ? List.of(Path.of(".")) : given;
    }

    /** Empty for two stored results. */
    private Optional<Plan> plan(Request typed, Builds.Pair pair, double threshold) {
        OldAndNew sides = new OldAndNew(typed, pair, threshold);
        return switch (kind(typed, pair.before(), pair.after())) {
            case RESULT -> Optional.empty();
            case HASH -> Optional.of(sides.ofHashes());
            case BENCHMARKS -> Optional.of(sides.ofBenchmarks(output()::tell));
        };
    }

    private ArgumentKind kind(Request typed, Path before, Path after) {
        boolean included = Stream.of(
                        OptionTable.INCLUDE, OptionTable.EXCLUDE, OptionTable.OLD_CLASSPATH, OptionTable.NEW_CLASSPATH)
                .anyMatch(option -> option.isIn(typed));
        if (since != null) {
            // Whatever results the tree holds, it is the code that is asked about.
            return Files.isDirectory(after)
                            || ArgumentKind.of(after, included) != ArgumentKind.HASH
                            || ArgumentKind.hasBenchmarks(after)
                    ? ArgumentKind.BENCHMARKS
                    : ArgumentKind.HASH;
        }
        ArgumentKind old = ArgumentKind.of(before, included);
        ArgumentKind current = ArgumentKind.of(after, included);
        if (old != current) {
            throw new BadInputException("cannot compare " + old.description() + " (" + before + ") with "
                    + current.description() + " (" + after + "). Give two of a kind.");
        }
        if (old == ArgumentKind.HASH && ArgumentKind.hasBenchmarks(before) && ArgumentKind.hasBenchmarks(after)) {
            output().tell(
                            "Note: these jars hold a hash library, so that is what is measured. For their JMH benchmarks, add --include REGEX.");
        }
        return old;
    }

    private int measure(Plan plan, double threshold, Gatekeeper gate) throws IOException {
        return driver.drive(
                new Agenda(Agenda.of(new Engine(plan)).items(), threshold),
                Optional.empty(),
                output(),
                (runs, folder) -> {
                    Comparison comparison = Comparison.within(runs.get(0), threshold);
                    output().publish(comparison, folder);
                    return gate.statusOfRun(comparison);
                });
    }

    /** A rank gives no verdict: its share proves nothing of the suite, and a launcher would end the others at its exit status 1. */
    private int measureShare(Plan whole, Rank rank, double threshold) throws IOException {
        // `report` finds it there.
        List<String> failOn = FailOn.read(failOnText).stream()
                .flatMap(reason -> Stream.of(FailOn.OPTION, reason.id()))
                .toList();
        Plan own = Sharding.shareOfPairs(whole, rank, threshold)
                .withCommand(
                        Stream.concat(failOn.stream(), whole.command().stream()).toList());
        if (!driver.dryRun) {
            Sharding.checkFolder(
                    driver.givenFolder(), rank, own.shard().orElseThrow().plan(), false);
        }
        return driver.drive(Agenda.of(new Engine(own)), Optional.of(rank), output(), (runs, folder) -> {
            driver.pointToReport("Rank " + rank.index() + " is done. For the verdicts, once all are", output());
            return ExitStatus.of(runs);
        });
    }

    private int compareStored(Request typed, Path before, Path after, double threshold, Gatekeeper gate)
            throws IOException {
        if (!typed.options().isEmpty() || driver.dryRun || driver.resume || shard != null) {
            String option = typed.options().keySet().stream()
                    .findFirst()
                    .orElse(driver.dryRun ? "--dry-run" : driver.resume ? "--resume" : "--shard");
            throw new BadInputException(
                    option + " is for measuring two jars or sources, and these are stored results. Leave it out.");
        }
        Inputs old = single(before);
        Inputs current = single(after);
        List<Run> runs = Stream.of(old, current)
                .flatMap(side -> side.results().runs().stream())
                .toList();
        if (runs.stream().anyMatch(Run::overruledAuthors)
                && runs.stream().anyMatch(run -> run.ofBenchmarks() && !run.overruledAuthors())) {
            throw new BadInputException(
                    (runs.get(0).overruledAuthors() ? before : after)
                            + " is from an earlier hashbench, which overruled the warm-up and the collector of benchmarks, so a difference need not be the code's. Measure that version again.");
        }
        Comparison comparison = runs.size() == 2
                ? Comparison.ofRuns(old.runs().get(0), current.runs().get(0), threshold)
                : Comparison.ofImports(asJmhFile(old, before), asJmhFile(current, after), threshold);
        if (gate.chosen().contains(FailOn.ALLOCATION) && !comparison.knowsGarbage()) {
            throw new BadInputException(
                    FailOn.OPTION
                            + " allocation cannot be judged: these files do not say what each benchmark allocates. Run JMH with -prof gc.");
        }
        output().publish(comparison, OutputFolder.createWith(driver.out, comparison.results()));
        boolean failed = runs.stream().anyMatch(run -> !run.failures().isEmpty());
        // A gate that compared nothing must not pass.
        if (comparison.common().isEmpty() && !failed) {

            throw new BadInputException("the two results have no cell in common. Measure both with the same options.");
        }
        return gate.status(comparison, failed ? ExitStatus.MEASUREMENT_FAILED : ExitStatus.DONE);
    }

    /** A run of benchmarks has the rows that JMH would have written. */
    private static Input<JmhFile> asJmhFile(Inputs side, Path path) throws IOException {
        if (side.runs().isEmpty()) {
            return side.imports().get(0);
        }
        Run run = side.runs().get(0).content();
        if (!run.ofBenchmarks() || run.overruledAuthors()) {
            throw new BadInputException(
                    "cannot compare this hashbench run with a JMH file. Give two of a kind; a run's folder also has a jmh.json.");
        }
        return new Input<>(
                side.runs().get(0).name(),
                JmhJson.read(new InputFile(path.resolve("jmh.json").toString(), JmhExport.of(run))));
    }

    private static Inputs single(Path path) {
        // A run's folder means that run, whatever else has been put there.
        Path own = path.resolve(ResultFile.NAME);
        Inputs read = Inputs.read(List.of(InputFile.isFile(own) ? own : path));
        Inputs inputs = read.withJobsJoined();
        if (!inputs.skipped().isEmpty()) {
            throw new BadInputException(inputs.skipped().get(0));
        }
        read.jobs()
                .forEach(job -> job.shortfall().ifPresent(shortfall -> {
                    throw new BadInputException(path + ": " + shortfall);
                }));
        if (!read.runs().stream().allMatch(run -> run.content().ranked())) {
            throw new BadInputException(
                    path + " is from a study, a lab or quality. Give both results to `report` instead.");
        }
        if (inputs.count() > 1) {
            throw new BadInputException(
                    path + " holds " + inputs.count() + " results. Give the file or folder of one.");
        }
        return inputs;
    }
}
