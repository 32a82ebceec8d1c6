package hashbench.cli;

import hashbench.measure.Rank;
import hashbench.study.Catalogue;
import hashbench.study.Study;
import hashbench.study.StudyPlan;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "reproduce",
        description =
                "Runs a published experiment on this machine, and judges its claims. It shows its duration first.",
        footer = {
            "%nExamples:",
            "  hashbench reproduce loop-count",
            "  hashbench reproduce all --quick",
            "  hashbench reproduce my-study.yaml --dry-run",
            "%nA claim that fails is a finding, and leaves the exit status 0."
        },
        sortOptions = false,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class)
final class ReproduceCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "STUDY",
            completionCandidates = CompletionCommand.Papers.class,
            description = "A name from `list`, a YAML file, or all.")
    String name = "";

    @Option(names = "--quick", description = "Fewer cells and forks. The report says which.")
    boolean quick;

    @Mixin
    Measuring measuring;

    @Option(names = "--shard", paramLabel = "I/N", order = 103, description = RankRun.HELP)
    @Nullable
    String shard;

    @Override
    public Integer call() throws IOException {
        List<Study> papers = Catalogue.papers();
        List<Study> studies = name.equalsIgnoreCase("all") ? papers : List.of(Catalogue.find("study", name, papers));
        List<StudyPlan> plans =
                studies.stream().map(study -> StudyPlan.of(study, quick)).toList();
        StudyRun run = new StudyRun(measuring, spec.commandLine());
        return shard == null ? run.whole(plans, Map::of) : run.share(plans, Rank.parse(shard, System.getenv()));
    }
}
