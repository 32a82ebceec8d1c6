package hashbench.cli;

import hashbench.measure.Rank;
import hashbench.measure.Request;
import hashbench.measure.plan.OptionTable;
import hashbench.measure.plan.RunSettings;
import hashbench.result.BadInputException;
import hashbench.study.Catalogue;
import hashbench.study.Study;
import hashbench.study.StudyPlan;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reproduce",
        description =
                "Runs a published experiment on this machine, and judges its claims. It shows its duration first.",
        footer = {
            "%nExamples:",
            "  hashbench reproduce loop-count",
            "  hashbench reproduce all --quick",
            "  hashbench reproduce loop-count --library old=bcprov-jdk15on-1.66.jar",
            "  hashbench reproduce loop-count --export mine",
            "  hashbench reproduce my-study.yaml --dry-run",
            "%nA claim that fails is a finding, and leaves the exit status 0."
        },
        sortOptions = false)
final class ReproduceCommand extends Subcommand {
    @Parameters(
            paramLabel = "STUDY",
            completionCandidates = CompletionCommand.Papers.class,
            description = "A name from `list`, a YAML file, or all.")
    String name = "";

    @Option(names = "--quick", description = "Measure less. The report says what was left out.")
    boolean quick;

    @Mixin
    Export export;

    @Mixin
    Driver driver;

    @Option(names = "--shard", paramLabel = "I/N", order = 103, description = Driver.SHARD_HELP)
    @Nullable
    String shard;

    @Override
    public Integer call() throws IOException {
        Request goal =
                request(List.of(OptionTable.PRECISION, OptionTable.BUDGET, OptionTable.QUICK, OptionTable.FORKS));
        Request replacements =
                request(List.of(OptionTable.FORKS, OptionTable.JVM, OptionTable.LIBRARY, OptionTable.CLASSPATH));
        boolean open = RunSettings.goal(goal, null).isPresent();
        List<Study> papers = Catalogue.papers();
        List<Study> studies = name.equalsIgnoreCase("all") ? papers : List.of(Catalogue.find("study", name, papers));
        if (export.isAsked()) {
            return export.write(studies, spec, output());
        }
        List<StudyPlan> plans = studies.stream()
                .map(study -> open
                        ? StudyPlan.towards(study, goal, replacements)
                        : StudyPlan.replacing(study, quick, replacements))
                .toList();
        if (OptionTable.LIBRARY.isIn(replacements) && plans.stream().noneMatch(StudyPlan::usesLibrary)) {
            throw new BadInputException("--library takes Bouncy Castle's place, but it has no hash that " + name
                    + " times with Bouncy Castle. A .java file must name one in its field ALGORITHM.");
        }
        Optional<Rank> rank = Optional.ofNullable(shard).map(typed -> Rank.parse(typed, System.getenv()));
        return driver.drive(new StudyWork(plans, rank, Map::of, driver, output()), rank, output());
    }
}
