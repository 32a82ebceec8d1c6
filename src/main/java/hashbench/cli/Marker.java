package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.input.Submission;
import hashbench.marking.Mark;
import hashbench.marking.Marking;
import hashbench.measure.Agenda;
import hashbench.plan.OptionTable;
import hashbench.plan.Request;
import hashbench.result.Run;
import hashbench.study.Exercise;
import hashbench.study.Study;
import hashbench.support.AtomicFile;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import hashbench.support.Words;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** {@code lab --solution}: for a student's own file, or for all the hand-ins of a class. */
record Marker(Study lab, boolean quick, Request typed, Driver driver, Output output) {
    int mark(Path path) throws IOException {
        Exercise exercise = lab.exercise()
                .orElseThrow(() -> new BadInputException("the lab " + lab.id()
                        + " has no code to make fast. Leave out --solution, or choose an exercise such as branches."));
        driver.checkOut();
        return Submission.areMany(path) ? markClass(path, exercise) : markOwn(path, exercise);
    }

    private int markOwn(Path path, Exercise exercise) throws IOException {
        String source;
        try {
            source = InputFile.read(path, Submission.MAX_BYTES).text();
        } catch (IOException e) {
            throw new BadInputException("read " + path, e, "Give your .java file, or a folder or ZIP of hand-ins.");
        }
        String name = String.valueOf(path.getFileName());
        Marking marking = new Marking(lab);
        Optional<String> refusal = marking.add(new Submission(name.replaceFirst("(?i)\\.java$", ""), name, source, ""));
        if (refusal.isPresent()) {
            output.out().println(Output.plain(name + ": " + refusal.get() + "."));
            return ExitStatus.NEGATIVE;
        }
        return driver.drive(agenda(marking), Optional.empty(), output, (runs, folder) -> {
            keep(source, folder.resolve(exercise.file()));
            output.publish(runs, folder);
            output.out().println("The folder " + folder + " is your hand-in. It holds your source.");
            return Mark.allOf(runs).get(0).fault().isPresent() ? ExitStatus.NEGATIVE : status(runs);
        });
    }

    /** The hand-in must hold what was measured. Another file of that name may be work too, and is set aside. */
    private void keep(String source, Path file) throws IOException {
        if (Files.exists(file)) {
            if (InputFile.read(file).text().equals(source)) {
                return;
            }
            Path earlier = AtomicFile.unused(number -> file.resolveSibling(file.getFileName() + ".earlier-" + number));
            Files.move(file, earlier);
            output.tell("Note: the earlier " + file.getFileName() + " is kept as " + earlier + ".");
        }
        AtomicFile.write(file, source.getBytes(StandardCharsets.UTF_8));
    }

    private int markClass(Path path, Exercise exercise) throws IOException {
        if (OptionTable.PROFILE.isIn(typed)) {
            throw new BadInputException("--profile is for one solution. Give its .java file, or leave --profile out.");
        }
        List<Submission> handIns = Submission.allIn(path, exercise.file());
        output.tell("Compiling and checking " + Words.count(handIns.size(), "hand-in")
                + ". None runs that uses more than plain computing.");
        Marking marking = new Marking(lab);
        marking.addAll(handIns);
        return driver.drive(agenda(marking), Optional.empty(), output, (runs, folder) -> {
            output.publish(runs, folder);
            return status(runs);
        });
    }

    private Agenda agenda(Marking marking) {
        long seed = driver.resume
                ? driver.storedRuns().get(0).setup().settings().seed()
                : new Random().nextInt(Integer.MAX_VALUE);
        return marking.agenda(seed, quick, typed);
    }

    private static int status(List<Run> runs) {
        return Mark.allOf(runs).stream().allMatch(mark -> mark.obstacle().isEmpty())
                ? ExitStatus.DONE
                : ExitStatus.MEASUREMENT_FAILED;
    }
}
