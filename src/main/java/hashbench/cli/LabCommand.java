package hashbench.cli;

import hashbench.measure.Agenda;
import hashbench.plan.OptionTable;
import hashbench.plan.Request;
import hashbench.study.Catalogue;
import hashbench.study.Study;
import hashbench.study.StudyPlanner;
import hashbench.support.BadInputException;
import hashbench.support.ShellCommand;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
        if (name == null && (export.isAsked() || !predictions.isEmpty())) {
            throw new BadInputException(
                    predictions.isEmpty()
                            ? "--export needs the lab's name first, as in `lab timing --export my-lab`."
                            : "--predict needs the lab's name first, as in `lab threads --predict 2 1 1`.");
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
        Agenda agenda = new StudyPlanner(
                        Runtime.getRuntime().availableProcessors(),
                        quick,
                        profile ? Request.NOTHING.with(OptionTable.PROFILE) : Request.NOTHING)
                .plan(List.of(lab));
        Quiz quiz = new Quiz(lab, output().err());
        Optional<Map<String, Double>> given =
                predictions.isEmpty() ? Optional.empty() : Optional.of(quiz.read(predictions));
        if (driver.dryRun) {
            quiz.show();
        }
        driver.checkOut();
        Map<String, Double> answers = driver.dryRun || driver.resume ? Map.of() : given.orElseGet(quiz::ask);
        return driver.drive(agenda.withParts(part -> part.withPredictions(answers)), output());
    }
}
