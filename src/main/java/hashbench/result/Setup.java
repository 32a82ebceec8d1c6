package hashbench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a run set out to measure. It describes its algorithms, so that a report needs nothing but the result file.
 *
 * @param command the arguments that repeat the run, with paths cut down to their last name
 * @param shard null unless the run is one rank of several
 * @param flagPrints a fingerprint of each source of JVM flags, since the flags themselves may be private. Null in older results
 * @param revisions null unless two versions from git were compared
 */
@RecordBuilder
public record Setup(
        List<String> command,
        Settings settings,
        List<Key> cells,
        List<AlgorithmInfo> algorithms,
        List<PayloadInfo> payloads,
        List<LibraryInfo> libraries,
        List<JvmInfo> jvms,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Shard shard,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, String> flagPrints,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Revisions revisions)
        implements SetupBuilder.With {

    /** What follows the option in the command, each time that it is there. */
    public List<String> valuesOf(String option) {
        return IntStream.range(1, command.size())
                .filter(i -> command.get(i - 1).equals(option))
                .mapToObj(command::get)
                .toList();
    }

    /** Empty unless it is one rank's share of a comparison. */
    public Optional<Shard.Judging> judging() {
        return Optional.ofNullable(shard).map(Shard::judging);
    }

    public List<LibraryInfo> librariesNamed(String name) {
        return libraries.stream().filter(library -> library.name().equals(name)).toList();
    }

    public Optional<AlgorithmInfo> algorithm(Key cell) {
        return algorithms.stream()
                .filter(info -> info.id().equals(cell.get(Axis.ALGORITHM)))
                .findFirst();
    }

    /** An algorithm's {@code number} is the same in every run, and picks its colour. A checksum is not cryptographic. */
    public record AlgorithmInfo(
            String id,
            String title,
            int number,
            boolean broken,

            @Json.Added boolean checksum) {

        /** The title, with a warning if it is no choice where security matters. */
        public String markedTitle() {
            return title + (broken ? " [broken]" : checksum ? " [not cryptographic]" : "");
        }
    }

    /** The bytes that were hashed. {@code file} is the name of the user's own input, if that is what they are. */
    public record PayloadInfo(
            String kind, long size, String sha256, @Nullable String file) {}

    /** A user's jar. */
    public record LibraryInfo(String name, String file, String sha256) {
        /** The name of what is on {@code --classpath}. No library can have it. */
        public static final String CLASS_PATH = "class path";

        /** The name of what only this side, or this project, has on its class path. */
        public static String classPathOf(String owner) {
            return owner + " " + CLASS_PATH;
        }
    }

    /**
     * The two sides of {@code compare --since}.
     *
     * @param since as it was typed
     * @param before the commit where the work left that
     * @param after the commit that was checked out
     * @param edited whether the working tree differed from that
     * @param changedFiles the source files that differ between the sides, from the top of the repository. Kept only for profiles
     */
    public record Revisions(String since, String before, String after, boolean edited, List<String> changedFiles) {
        public static String brief(String commit) {
            return StringUtils.left(commit, 12);
        }

        public Revisions withoutFiles() {
            return new Revisions(since, before, after, edited, List.of());
        }
    }

    /** A value of the {@code jvm} axis. */
    public record JvmInfo(String name, String version) {}
}
