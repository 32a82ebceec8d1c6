package hashbench.cli;

import hashbench.result.Axis;
import hashbench.result.Run;
import hashbench.support.AtomicFile;
import hashbench.support.ShellCommand;
import hashbench.usercode.Exercise;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** Gives the student the file that a lab's exercise is about, and says what to do with it. */
record Handout(Path folder, Output output) {
    private static final String COPY = "MySha256.java";

    static boolean isDue(List<Run> runs) {
        return runs.stream()
                .flatMap(run -> run.setup().cells().stream())
                .anyMatch(cell -> cell.get(Axis.PROVIDER).equals(Exercise.NAME));
    }

    /** A file that is there may hold the student's work, and stays. */
    void give() throws IOException {
        Path naive = folder.resolve(Exercise.FILE);
        Path mine = folder.resolve(COPY);
        for (Path file : List.of(naive, mine)) {
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                AtomicFile.write(file, Exercise.source().getBytes(StandardCharsets.UTF_8));
            }
        }
        output.out().println();
        output.out().println("Now it is your turn. Edit " + mine + ", and keep " + Exercise.FILE + " as it is.");
        step("1. Find the worst method:", "--library", "mine=" + mine, "-p", "mine", "--quick", "--profile");
        step("2. Mend it, see what you gained, and go back to 1:", "compare", naive.toString(), mine.toString());
        step("3. See how far you are from the libraries:", "--library", "mine=" + mine, "-p", "all", "--quick");
    }

    private void step(String what, String... arguments) {
        output.out().println(what);
        output.out().println("   " + ShellCommand.of(List.of(arguments)));
    }
}
