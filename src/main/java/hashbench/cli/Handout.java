package hashbench.cli;

import hashbench.result.Run;
import hashbench.study.Exercise;
import hashbench.study.LabJava;
import hashbench.study.Study;
import hashbench.support.AtomicFile;
import hashbench.support.BadInputException;
import hashbench.support.ShellCommand;
import hashbench.support.Words;
import hashbench.usercode.NaiveProvider;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** Gives the student the file that a lab's exercise is about, and says what to do with it. {@code typed} is the lab as they named it. */
record Handout(Study lab, String typed, Output output) {
    private static final int WIDTH = 100;

    /** Before any of it runs. */
    void announceJava() {
        List<Path> own = new LabJava(lab).own();
        if (!own.isEmpty()) {
            output.tell("This compiles and runs "
                    + Words.and(own.stream().map(Path::toString).toList())
                    + ". Go on only if you trust whoever wrote that.");
        }
    }

    /** Reports on the lab's runs, hands out its exercise, and returns the exit status. */
    int publish(List<Run> runs, Path folder) throws IOException {
        int status = output.publish(runs, folder);
        give(folder);
        return status;
    }

    /** A file that is there may hold the student's work, and stays. */
    private void give(Path folder) throws IOException {
        if (lab.exercise().isEmpty()) {
            return;
        }
        Exercise exercise = lab.exercise().get();
        Path mine = folder.resolve(exercise.file());
        boolean naive = exercise.start().equals(NaiveProvider.FILE);
        for (Path file : naive ? List.of(folder.resolve(exercise.start()), mine) : List.of(mine)) {
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                AtomicFile.write(file, new LabJava(lab).text(exercise.start()).getBytes(StandardCharsets.UTF_8));
            }
        }
        output.out().println();
        output.out()
                .println("Now it is your turn. Edit " + mine
                        + (naive ? ", and keep " + exercise.start() + " as it is." : "."));
        step("1. Find the line at fault:", "--solution", mine.toString(), "--profile", "--quick");
        step(
                "2. Mend it, and get your score. The folder that this makes is your hand-in:",
                "--solution",
                mine.toString());
        if (!exercise.hints().isEmpty()) {
            step("If you are stuck:", "--hint", "1");
        }
    }

    private void step(String what, String... arguments) {
        output.out().println(what);
        output.out()
                .println("   "
                        + ShellCommand.of(Stream.concat(Stream.of("lab", typed), Stream.of(arguments))
                                .toList()));
    }

    void hint(int number) {
        List<String> hints = lab.exercise().map(Exercise::hints).orElse(List.of());
        if (number < 1 || number > hints.size()) {
            throw new BadInputException("the lab " + lab.id() + " has " + Words.count(hints.size(), "hint")
                    + (hints.isEmpty()
                            ? ". Leave out --hint."
                            : ". Give --hint a number from 1 to " + hints.size() + "."));
        }
        output.out()
                .println(WordUtils.wrap(
                        Output.plain("Hint " + number + " of " + hints.size() + ": " + hints.get(number - 1)), WIDTH));
    }
}
