package hashbench.cli;

import hashbench.measure.MachineLock;
import hashbench.measure.Plan;
import hashbench.measure.Rank;
import hashbench.measure.Sharding;
import hashbench.measure.Team;
import hashbench.report.ShellCommand;
import hashbench.result.BadInputException;
import hashbench.result.Run;
import hashbench.result.Shard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One rank's part of a plan: its share of the cells or, if the ranks hash together, all of them. */
final class RankWork extends PlanWork {
    private final Rank rank;
    private final boolean together;
    private final String fingerprint;

    RankWork(Plan whole, Rank rank, boolean together, Driver driver, Output output) {
        super(together ? whole : Sharding.share(whole, rank), driver, output);
        if (together && whole.settings().timeNanos() == null) {
            throw new BadInputException(
                    "--together has all ranks hash for the same time, so it cannot count --loops. Use --time.");
        }
        if (together && whole.settings().goal() != null) {
            throw new BadInputException(
                    "--together cannot go with --precision or --budget: the ranks would not agree when to stop. Use --forks.");
        }
        this.rank = rank;
        this.together = together;
        this.fingerprint = Sharding.fingerprint(whole, rank, together);
    }

    /** Rank 0 stands for the others, since a thousand ranks should not each read a thousand results. */
    @Override
    public void prepare() {
        Stream.of(rank, new Rank(0, rank.count()))
                .distinct()
                .map(one -> driver.sharedFolder().resolve(one.folder()))
                .forEach(folder -> Driver.storedIfAny(folder).forEach(stored -> checkSamePlan(folder, stored)));
    }

    private void checkSamePlan(Path folder, Run stored) {
        Shard shard = stored.setup().shard();
        if (shard == null || !shard.plan().equals(fingerprint)) {
            throw new BadInputException(folder
                    + " is from other options or another number of ranks. Give the same ones, or another --out.");
        }
        if (together && !stored.forks().isEmpty()) {
            throw new BadInputException(driver.out
                    + " already holds results, and ranks that hash together cannot resume. Choose another --out.");
        }
    }

    @Override
    public MachineLock lock(Consumer<String> tell) throws IOException {
        return together ? MachineLock.share(driver.sharedFolder().toRealPath().toString(), tell) : super.lock(tell);
    }

    @Override
    public String resumeHint(Path folder) {
        return together ? "The other ranks will stop too." : Driver.RANK_HINT;
    }

    @Override
    public List<Run> measure(List<Run> earlier, Path resultFile, ProgressDisplay progress) throws IOException {
        output.tell("Rank " + rank.index() + " of " + rank.count() + ".");
        if (!together) {
            return super.measure(earlier, resultFile, progress);
        }
        try (Team team = Team.join(driver.sharedFolder(), rank)) {
            return new PlanWork(Sharding.together(plan, team), driver, output).measure(List.of(), resultFile, progress);
        }
    }

    @Override
    public int answer(List<Run> runs, Path folder) throws IOException {
        boolean idle = runs.get(0).setup().cells().isEmpty();
        int status = idle ? ExitStatus.DONE : super.answer(runs, folder);
        output.out()
                .println("That is rank " + rank.index() + " alone. For all ranks: "
                        + ShellCommand.of(
                                List.of("report", driver.sharedFolder().toString())));
        return status;
    }
}
