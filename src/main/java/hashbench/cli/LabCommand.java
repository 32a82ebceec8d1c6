package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.measure.Agenda;
import hashbench.plan.OptionTable;
import hashbench.plan.Request;
import hashbench.report.Report;
import hashbench.study.Catalogue;
import hashbench.study.Study;
import hashbench.study.StudyPlanner;
import hashbench.support.BadInputException;
import hashbench.support.Privacy;
import hashbench.support.ShellCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lab",
        description =
                "Runs a classroom lab: you predict, it measures, and the report explains. Without a name it lists them.",
        footer = {
            "%nExamples:",
            "  hashbench lab",
            "  hashbench lab warmup --out ada-warmup",
            "  hashbench lab threads --predict 2 1 1",
            "  hashbench lab branches --solution Solution.java",
            "  hashbench lab branches --solution hand-ins.zip --out class",
            "  hashbench lab timing --export my-lab",
            "  hashbench lab my-lab/timing.yaml"
        },
        sortOptions = false)
final class LabCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "LAB",
            completionCandidates = CompletionCommand.Labs.class,
            description = "A lab's name, or a YAML file.")
    @Nullable
    String name;

    @Option(
            names = "--predict",
            arity = "1..*",
            paramLabel = "NUMBER",
            description = "Your prediction for each question, in order; - for none. Default: it asks.")
    List<String> predictions = new ArrayList<>();

    @Option(
            names = "--solution",
            paramLabel = "PATH",
            description =
                    "For an exercise: check, measure and score this .java file, or all the hand-ins in a folder or ZIP.")
    @Nullable
    Path solution;

    @Option(
            names = "--hint",
            paramLabel = "N",
            description = "For an exercise: show its hint with this number, from 1.")
    @Nullable
    Integer hint;

    @Option(names = "--worksheet", description = "Measure nothing. Write the questions to worksheet.html, to print.")
    boolean worksheet;

    @Option(names = "--quick", description = "Fewer forks. Small effects may not show.")
    boolean quick;

    @Option(names = "--profile", description = "Also say why each cell is as fast as it is.")
    boolean profile;

    @Mixin
    Export export;

    @Mixin
    Driver driver;

    @Override
    public Integer call() throws IOException {
        List<String> tasks = Stream.of("--export", "--predict", "--solution", "--hint", "--worksheet")
                .filter(spec.commandLine().getParseResult()::hasMatchedOption)
                .toList();
        if (name == null && !tasks.isEmpty()) {
            throw new BadInputException(
                    tasks.get(0) + " needs the lab's name first, as in `lab branches " + tasks.get(0) + " ...`.");
        }
        if (name == null) {
            ListCommand.print("Lab", Catalogue.labs(), output().out());
            output().out().println();
            output().out().println("Run one with: " + ShellCommand.of(List.of("lab", "warmup")));
            return ExitStatus.DONE;
        }
        Study lab = Catalogue.find("lab", name, Catalogue.labs());
        if (export.isAsked()) {
            return export.write(List.of(lab), spec, output());
        }
        if (tasks.size() > 1) {
            throw new BadInputException(
                    tasks.get(0) + " and " + tasks.get(1) + " do different things. Give one of them.");
        }
        Handout handout = new Handout(lab, name, output());
        if (hint != null) {
            handout.hint(hint);
            return ExitStatus.DONE;
        }
        if (worksheet) {
            return writeWorksheet(lab, name);
        }
        handout.announceJava();
        Request typed = profile ? Request.NOTHING.with(OptionTable.PROFILE) : Request.NOTHING;
        return solution != null
                ? new Marker(lab, quick, typed, driver, output()).mark(solution)
                : run(lab, typed, handout);
    }

    private int writeWorksheet(Study lab, String typed) throws IOException {
        Path folder =
                driver.out != null && Files.isDirectory(driver.out) ? driver.out : OutputFolder.create(driver.out);
        Report.writeWorksheet(lab, Privacy.lastName(typed), folder).ifPresent(output()::tell);
        output().out()
                .println("Worksheet: "
                        + folder.resolve(Report.WORKSHEET).toAbsolutePath().normalize());
        return ExitStatus.DONE;
    }

    private int run(Study lab, Request typed, Handout handout) throws IOException {
        Agenda agenda = new StudyPlanner(Runtime.getRuntime().availableProcessors(), quick, typed).plan(List.of(lab));
        Quiz quiz = new Quiz(lab, output().err());
        Optional<Map<String, Double>> given =
                predictions.isEmpty() ? Optional.empty() : Optional.of(quiz.read(predictions));
        if (driver.dryRun) {
            quiz.show();
        }
        driver.checkOut();
        Map<String, Double> answers = driver.dryRun || driver.resume ? Map.of() : given.orElseGet(quiz::ask);
        return driver.drive(
                agenda.withParts(part -> part.withPredictions(answers)), Optional.empty(), output(), handout::publish);
    }
}
