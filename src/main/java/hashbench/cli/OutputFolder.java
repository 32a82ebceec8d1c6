package hashbench.cli;

import hashbench.cluster.Rank;
import hashbench.report.Report;
import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import hashbench.result.Shard;
import hashbench.support.AtomicFile;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import hashbench.support.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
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

    /** A folder may be used again if nothing in it is lost: it holds these results, or an earlier merge of some of them. */
    static Path renewOrCreate(@Nullable Path chosen, Results results) throws IOException {
        if (chosen == null || !InputFile.isFile(chosen.resolve(ResultFile.NAME))) {
            return createWith(chosen, results);
        }
        Path file = chosen.resolve(ResultFile.NAME);
        Results held = ResultFile.read(file);
        // Anything but the same comparison would leave its verdicts behind, or lose them.
        if (Files.exists(chosen.resolve(Report.VERDICTS))
                && !(held.threshold() != null && held.equals(results))
                && held.runs().stream().allMatch(Run::ranked)) {
            return createWith(chosen, results);
        }
        if (held.isPartOf(results) && results.isPartOf(held)) {
            return chosen;
        }
        // A run's own folder must stay that run's, or it could not be resumed.
        boolean merge = held.isMerge() || hasRankFolder(chosen, held.runs().get(0));
        if (!merge || !held.isPartOf(results)) {
            return createWith(chosen, results);
        }
        ResultFile.write(file, results);
        return chosen;
    }

    private static boolean hasRankFolder(Path folder, Run run) {
        Shard shard = run.setup().shard();
        return shard != null && Files.isDirectory(folder.resolve(new Rank(shard.rank(), shard.ranks()).folder()));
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
        return AtomicFile.unused(twin -> REPORTS.resolve(Names.numbered(name, twin)));
    }

    private static BadInputException cannotWrite(Path folder, String reason) {
        return new BadInputException(
                "cannot write to " + folder + ": " + reason + ". Choose another folder with --out.");
    }
}
