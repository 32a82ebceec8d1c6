package hashbench.cli;

import hashbench.measure.Rank;
import hashbench.report.Report;
import hashbench.report.ShellCommand;
import hashbench.result.Run;
import hashbench.result.StudyPart;
import hashbench.result.input.Inputs;
import hashbench.study.Agenda;
import hashbench.study.StudyPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/** Measures studies or a lab part by part into one result, or one rank's share of them. */
final class StudyWork implements Work {
    private final List<StudyPlan> plans = new ArrayList<>();
    private final Optional<Rank> rank;
    private final Supplier<Map<String, Double>> quiz;
    private final Driver driver;
    private final Output output;
    private Map<String, Double> predictions = Map.of();

    /** {@code quiz} is asked for the predictions only when a new attempt is about to begin. */
    StudyWork(
            List<StudyPlan> whole,
            Optional<Rank> rank,
            Supplier<Map<String, Double>> quiz,
            Driver driver,
            Output output) {
        int steps = 0;
        for (StudyPlan plan : whole) {
            plans.add(rank.isPresent() ? plan.share(rank.get(), steps) : plan);
            steps += plan.steps().size();
        }
        this.rank = rank;
        this.quiz = quiz;
        this.driver = driver;
        this.output = output;
    }

    @Override
    public void showPlan(List<Run> earlier) {
        PlanText.print(new Agenda(plans, earlier), output.out());
    }

    @Override
    public void prepare() {
        predictions = driver.resume ? Map.of() : quiz.get();
    }

    @Override
    public String resumeHint(Path folder) {
        return rank.isPresent() ? Driver.RANK_HINT : Work.super.resumeHint(folder);
    }

    @Override
    public List<Run> measure(List<Run> earlier, Path resultFile, ProgressDisplay progress) throws IOException {
        Agenda agenda = new Agenda(plans, earlier);
        PlanText.print(agenda, output.err());
        String attempt =
                rank.isPresent() ? StudyPart.SHARDED : UUID.randomUUID().toString();
        return agenda.run(resultFile, attempt, predictions, item -> progress.of(agenda, item));
    }

    @Override
    public int answer(List<Run> runs, Path folder) throws IOException {
        if (rank.isPresent()) {
            output.out()
                    .println("Rank " + rank.get().index() + " is done. The verdicts need all ranks: "
                            + ShellCommand.of(
                                    List.of("report", driver.sharedFolder().toString())));
        } else {
            output.publish(new Report(Inputs.of("run", runs)), folder);
            if (Handout.isDue(runs)) {
                new Handout(folder, output).give();
            }
        }
        return ExitStatus.of(runs.stream().flatMap(run -> run.gaps().stream()).toList());
    }
}
