package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.cluster.Rank;
import hashbench.cluster.Sharding;
import hashbench.digest.Library;
import hashbench.measure.Agenda;
import hashbench.measure.Engine;
import hashbench.plan.Cell;
import hashbench.plan.OptionTable;
import hashbench.plan.Request;
import hashbench.plan.RunSettings;
import hashbench.study.Catalogue;
import hashbench.study.Study;
import hashbench.study.StudyPlanner;
import hashbench.support.BadInputException;
import hashbench.usercode.SourceHash;
import java.io.IOException;
import java.util.List;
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
        Request typed = request(OptionTable.REPRODUCE);
        // Refuses a goal beside a fixed effort.
        RunSettings.goal(quick ? typed.with(OptionTable.QUICK) : typed, null);
        List<Study> papers = Catalogue.papers();
        List<Study> studies = name.equalsIgnoreCase("all") ? papers : List.of(Catalogue.find("study", name, papers));
        if (export.isAsked()) {
            return export.write(studies, spec, output());
        }
        List<Handout> handouts = studies.stream()
                .map(study -> new Handout(study, name, output()))
                .toList();
        handouts.forEach(Handout::announceJava);
        Agenda agenda = new StudyPlanner(Runtime.getRuntime().availableProcessors(), quick, typed).plan(studies);
        if (OptionTable.LIBRARY.isIn(typed) && agenda.items().stream().noneMatch(ReproduceCommand::usesLibrary)) {
            throw new BadInputException("--library takes Bouncy Castle's place, but it has no hash that " + name
                    + " times with Bouncy Castle. A .java file must name one in its field ALGORITHM.");
        }
        if (shard == null) {
            return driver.drive(agenda, Optional.empty(), output(), handouts.get(0)::publish);
        }
        Rank rank = Rank.parse(shard, System.getenv());
        return driver.drive(Sharding.share(agenda, rank), Optional.of(rank), output(), (runs, folder) -> {
            driver.pointToReport("Rank " + rank.index() + " is done. The verdicts need all ranks", output());
            return ExitStatus.of(runs);
        });
    }

    private static boolean usesLibrary(Agenda.Item item) {
        return item.step() instanceof Engine engine
                && engine.plan().offered(Cell.class).stream()
                        .anyMatch(cell -> cell.provider() instanceof Library || cell.provider() instanceof SourceHash);
    }
}
