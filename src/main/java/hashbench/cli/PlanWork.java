package hashbench.cli;

import hashbench.measure.Engine;
import hashbench.measure.Forecast;
import hashbench.measure.Plan;
import hashbench.measure.Warnings;
import hashbench.report.Report;
import hashbench.result.BadInputException;
import hashbench.result.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Measures one plan, and reports on its run. */
class PlanWork implements Work {
    final Plan plan;
    final Driver driver;
    final Output output;

    PlanWork(Plan plan, Driver driver, Output output) {
        this.plan = plan;
        this.driver = driver;
        this.output = output;
    }

    /** The run to resume, if there is one. */
    static Optional<Run> runIn(List<Run> earlier, Driver driver) {
        if (!earlier.stream().allMatch(Run::ranked)) {
            throw new BadInputException(
                    driver.out + " is not from `run`. Repeat the command that began it, with --resume.");
        }
        return earlier.stream().findFirst();
    }

    static int status(Run run) {
        int status = ExitStatus.of(run.gaps());
        return status == ExitStatus.DONE && run.samples().isEmpty() ? ExitStatus.MEASUREMENT_FAILED : status;
    }

    @Override
    public void showPlan(List<Run> earlier) {
        PlanText.print(plan, Forecast.of(plan, runIn(earlier, driver)), Warnings.about(plan), output);
    }

    @Override
    public List<Run> measure(List<Run> earlier, Path resultFile, ProgressDisplay progress) throws IOException {
        return List.of(new Engine(plan, resultFile, progress.of(plan)).run(runIn(earlier, driver)));
    }

    @Override
    public int answer(List<Run> runs, Path folder) throws IOException {
        output.publish(new Report(runs.get(0)), folder);
        return status(runs.get(0));
    }
}
