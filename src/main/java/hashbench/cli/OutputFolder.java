package hashbench.cli;

import hashbench.report.Report;
import hashbench.result.BadInputException;
import hashbench.result.ResultFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Makes sure, before anything is measured, that results can be written and will replace nothing. */
final class OutputFolder {
    private static final Path REPORTS = Path.of("reports");
    private static final DateTimeFormatter NAME = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);

    private OutputFolder() {}

    /** Changes nothing on disk. */
    static void checkUsable(Path folder) {
        if (Files.exists(folder.resolve(ResultFile.NAME))) {
            throw new BadInputException(
                    folder + " already holds a result. Choose another --out, or add --resume to finish that run.");
        }
        for (String name : Report.NAMES) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new BadInputException(
                        folder + " already holds " + name + ", which this run would replace. Choose another --out.");
            }
        }
        Path nearest = folder.toAbsolutePath();
        while (!Files.exists(nearest) && nearest.getParent() != null) {
            nearest = nearest.getParent();
        }
        if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
            throw cannotWrite(
                    folder, nearest + (Files.isDirectory(nearest) ? " is read-only" : " is a file, not a folder"));
        }
    }

    static Path create(Path folder) {
        checkUsable(folder);
        try {
            Files.delete(Files.createTempFile(
                    Files.isDirectory(folder) ? folder : Files.createDirectories(folder), ".probe", null));
            return folder;
        } catch (IOException e) {
            throw cannotWrite(folder, BadInputException.reason(e));
        }
    }

    /** A folder under {@code reports/} that is named after the time. */
    static Path createNew() {
        String name = NAME.format(LocalDateTime.now(ZoneId.systemDefault()));
        Path folder = REPORTS.resolve(name);
        for (int twin = 2; Files.exists(folder); twin++) {
            folder = REPORTS.resolve(name + "-" + twin);
        }
        return create(folder);
    }

    private static BadInputException cannotWrite(Path folder, String reason) {
        return new BadInputException(
                "cannot write to " + folder + ": " + reason + ". Choose another folder with --out.");
    }
}
