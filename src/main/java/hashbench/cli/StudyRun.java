package hashbench.cli;

import hashbench.measure.MachineLock;
import hashbench.measure.Rank;
import hashbench.report.Report;
import hashbench.report.ShellCommand;
import hashbench.result.BadInputException;
import hashbench.result.Gap;
import hashbench.result.InputFile;
import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import hashbench.result.StudyPart;
import hashbench.result.input.Input;
import hashbench.result.input.Inputs;
import hashbench.study.Agenda;
import hashbench.study.StudyPlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import picocli.CommandLine;

/** Runs studies or a lab into one folder: shows the plan, measures each part, and reports. */
record StudyRun(Measuring options, CommandLine command) {
    /** {@code predictions} is asked only when the run is about to begin. */
    int whole(List<StudyPlan> plans, Supplier<Map<String, Double>> predictions) throws IOException {
        Path out = options.out;
        if (options.resume && out == null) {
            throw Measuring.nothingToResume();
        }
        if (out != null && !options.resume) {
            OutputFolder.checkUsable(out);
        }
        Supplier<Agenda> agenda = () -> new Agenda(plans, options.resume && out != null ? storedIn(out) : List.of());
        if (options.dryRun) {
            StudyDisplay.printPlan(agenda.get(), command.getOut());
            return ExitStatus.DONE;
        }
        Map<String, Double> predicted = options.resume ? Map.of() : predictions.get();
        MachineLock lock = MachineLock.acquire(command.getErr()::println);
        try (lock) {
            Agenda due = agenda.get();
            Path folder = options.resume && out != null ? out : OutputFolder.create(out);

            List<Run> runs =
                    measure(due, folder, UUID.randomUUID().toString(), predicted, Measuring.repeatHint(folder));
            List<Input<Run>> named =
                    runs.stream().map(run -> new Input<>("run", run)).toList();
            Output.publish(new Report(new Inputs(named, List.of(), List.of(), List.of())), folder, command);
            return status(runs);
        }
    }

    /** Goes on where an earlier try of this rank stopped. */
    int share(List<StudyPlan> plans, Rank rank) throws IOException {
        List<StudyPlan> shares = new ArrayList<>();
        int steps = 0;
        for (StudyPlan plan : plans) {
            shares.add(plan.share(rank, steps));
            steps += plan.steps().size();
        }
        if (options.dryRun) {
            StudyDisplay.printPlan(new Agenda(shares, List.of()), command.getOut());
            return ExitStatus.DONE;
        }
        Path out = RankRun.sharedFolder(options);
        Path folder = out.resolve(rank.folder());
        MachineLock lock = MachineLock.acquire(command.getErr()::println);
        try (lock) {
            boolean begun = Files.exists(folder.resolve(ResultFile.NAME));
            Agenda agenda = new Agenda(shares, begun ? storedIn(folder) : List.of());
            List<Run> runs = measure(
                    agenda,
                    begun ? folder : OutputFolder.create(folder),
                    StudyPart.SHARDED,
                    Map.of(),
                    RankRun.RESUME_HINT);
            command.getOut()
                    .println("Rank " + rank.index() + " is done. The verdicts need all ranks: "
                            + ShellCommand.of(List.of("report", out.toString())));
            return status(runs);
        }
    }

    private List<Run> measure(
            Agenda agenda, Path folder, String attempt, Map<String, Double> predictions, String resumeHint)
            throws IOException {
        StudyDisplay.printPlan(agenda, command.getErr());
        StudyDisplay display = new StudyDisplay(agenda, resumeHint, command.getErr());
        List<Run> runs = agenda.run(folder.resolve(ResultFile.NAME), attempt, predictions, display::begin);
        display.ended();
        return runs;
    }

    private static List<Run> storedIn(Path folder) {
        Results stored = ResultFile.parse(InputFile.read(folder.resolve(ResultFile.NAME)));
        if (!stored.imports().isEmpty()) {
            throw new BadInputException(folder + " holds merged results. Give --out the folder of one study.");
        }
        return stored.runs();
    }

    private static int status(List<Run> runs) {
        return runs.stream().flatMap(run -> run.gaps().stream()).anyMatch(Gap::failed)
                ? ExitStatus.MEASUREMENT_FAILED
                : ExitStatus.DONE;
    }
}
