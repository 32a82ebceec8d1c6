package hashbench.cli;

import hashbench.report.Report;
import hashbench.result.BadInputException;
import hashbench.result.InputFile;
import hashbench.result.ResultFile;
import hashbench.result.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes sure, before anything is measured, that results can be written and will replace nothing. */
final class OutputFolder {
    static final String HELP = "Where to write. Default: a new folder under reports/.";

    private static final Path REPORTS = Path.of("reports");
    private static final DateTimeFormatter NAME = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);

    private OutputFolder() {}

    /** Changes nothing on disk. */
    static void checkUsable(Path folder) {
        if (Files.exists(folder.resolve(ResultFile.NAME))) {
            throw new BadInputException(
                    folder
                            + " already holds a result. Choose another --out. (If it is an unfinished run, --resume finishes it.)");
        }
        for (String name : Report.NAMES) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new BadInputException(
                        folder + " already holds " + name + ", which would be replaced. Choose another --out.");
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

    /** Whether the folder's report is of these results and no others, so that writing it again loses nothing. */
    static boolean holdsExactly(Path folder, Results results) {
        Path file = folder.resolve(ResultFile.NAME);
        if (!Files.isRegularFile(file) || Files.exists(folder.resolve(Report.VERDICTS))) {
            return false;
        }
        Results held = ResultFile.parse(InputFile.read(file));
        return Set.copyOf(held.runs()).equals(Set.copyOf(results.runs()))
                && Set.copyOf(held.imports()).equals(Set.copyOf(results.imports()));
    }

    static Path createWith(@Nullable Path chosen, Results results) throws IOException {
        Path folder = create(chosen);
        ResultFile.write(folder.resolve(ResultFile.NAME), results);
        return folder;
    }

    /** The chosen folder, or else a new one. */
    static Path create(@Nullable Path chosen) {
        Path folder = chosen == null ? unusedName() : chosen;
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
    private static Path unusedName() {
        String name = NAME.format(LocalDateTime.now(ZoneId.systemDefault()));
        Path folder = REPORTS.resolve(name);
        for (int twin = 2; Files.exists(folder); twin++) {
            folder = REPORTS.resolve(name + "-" + twin);
        }
        return folder;
    }

    private static BadInputException cannotWrite(Path folder, String reason) {
        return new BadInputException(
                "cannot write to " + folder + ": " + reason + ". Choose another folder with --out.");
    }
}
