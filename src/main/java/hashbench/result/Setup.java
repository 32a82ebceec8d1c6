package hashbench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a run set out to measure. It describes its algorithms, so that a report needs nothing but the result file.
 *
 * @param command the arguments that repeat the run, with paths cut down to their last name
 * @param shard null unless the run is one rank of several
 * @param flagPrints a fingerprint of each source of JVM flags, since the flags themselves may be private. Null in older results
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
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, String> flagPrints)
        implements SetupBuilder.With {

    /** What follows the option in the command, each time that it is there. */
    public List<String> valuesOf(String option) {
        return IntStream.range(1, command.size())
                .filter(i -> command.get(i - 1).equals(option))
                .mapToObj(command::get)
                .toList();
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
    public record LibraryInfo(String name, String file, String sha256) {}

    /** A value of the {@code jvm} axis. */
    public record JvmInfo(String name, String version) {}
}
