package hashbench.project;

import hashbench.host.Programs;
import hashbench.support.BadInputException;
import hashbench.turns.Scratch;
import hashbench.turns.Shutdown;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/**
 * Runs the build of one tree. Its output is shown only if it fails.
 *
 * @param tree as the user would call it, such as {@code the working tree}
 * @param tell gets what the user is told meanwhile
 */
public record Build(String tree, Consumer<String> tell) {
    /** Maven's own advice takes the last dozen. */
    private static final int LINES_SHOWN = 30;

    private static final int MAX_LINE_LENGTH = 500;

    /** A command line that the user wrote. Nothing is added to it. */
    public void runLine(String line, Path folder) throws IOException {
        run("--build", Programs.shell(line), folder);
    }

    void run(String tool, List<String> command, Path folder) throws IOException {
        tell.accept("Building " + tree + " with " + tool + "...");
        try (Scratch scratch = new Scratch();
                Shutdown shutdown = new Shutdown(scratch::close)) {
            Path log = scratch.folder().resolve("build.log");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            Process build = start(builder, "Install " + tool + ", or name another build with --build.");
            if (build.onExit().join().exitValue() != 0) {
                shutdown.parkIfSignalFollows();
                showEnd(log);
                throw new BadInputException(
                        "the build of " + tree + " failed. The end of its output is above, and all of it is in "
                                + kept(log) + ". Mend that, or name another build with --build.");
            }
        }
    }

    /** In a file that outlasts us, and that only this user may read. */
    private static Path kept(Path log) throws IOException {
        return Files.write(Files.createTempFile("hashbench-build-", ".log"), Files.readAllBytes(log));
    }

    private void showEnd(Path log) throws IOException {
        List<String> lines = new String(Files.readAllBytes(log), Charset.defaultCharset())
                .lines()
                .toList();
        lines.stream()
                .skip(Math.max(0, lines.size() - LINES_SHOWN))
                .map(line -> line.replaceAll("\\e\\[[\\d;]*m", ""))
                .forEach(line -> tell.accept("  " + StringUtils.abbreviate(line, MAX_LINE_LENGTH)));
    }

    /** With no input, so that it cannot wait for an answer. */
    static Process start(ProcessBuilder builder, String remedy) throws IOException {
        builder.environment().keySet().removeAll(Git.HOOK_VARIABLES);
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new BadInputException("cannot start " + builder.command().get(0) + ". " + remedy);
        }
        process.getOutputStream().close();
        return process;
    }
}
