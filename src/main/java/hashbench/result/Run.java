package hashbench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import hashbench.stats.Look;
import hashbench.support.Groups;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Observations only. Means, intervals and findings are computed on reading, so a mended formula mends old results too.
 *
 * @param id random, to tell copies of a run from other runs
 * @param started in ISO 8601
 * @param complete false until every cell has all its forks, or a gap
 * @param versions of hashbench and JMH, and the commit that hashbench was built from
 * @param notes what the reader should know about the circumstances
 * @param tallies what quality checks counted; such a run has no forks
 * @param study null unless the run is one part of a study or a lab
 * @param profiles one for each cell, if they were asked for
 * @param aside forks that count in no figure: witnesses, and forks whose manner turned out not to suit their benchmark
 */
@RecordBuilder
public record Run(
        String id,
        String started,
        boolean complete,
        Map<String, String> versions,
        Host host,
        Setup setup,
        List<String> notes,
        List<Gap> gaps,
        List<Fork> forks,

        @Json.Added List<Tally> tallies,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable StudyPart study,

        @Json.Added List<Profile> profiles,

        @Json.Added List<Fork> aside,

        @Json.Added List<Printout> printouts)
        implements RunBuilder.With {
    /** What a cell's first fork printed because of the user's flags. {@code file} is its name within the output folder. */
    public record Printout(Key cell, String file) {}

    /** Among the versions, unless the jar was built without git. */
    public static final String COMMIT = "commit";

    /** Those that count, and those that do not. */
    public List<Fork> allForks() {
        return Stream.concat(forks.stream(), aside.stream()).toList();
    }

    public List<Gap> failures() {
        return gaps.stream().filter(Gap::failed).toList();
    }

    /** As far as any cell has come. */
    public int rounds() {
        return forks.stream().mapToInt(Fork::round).max().orElse(0);
    }

    /** Of its budget. */
    public long spentNanos() {
        return allForks().stream()
                .mapToLong(fork -> fork.counter(Fork.WALL_NANOS))
                .sum();
    }

    public Run withSettings(Settings settings) {
        return withSetup(setup.withSettings(settings));
    }

    public Run withProfile(Profile profile) {
        return withProfiles(Stream.concat(profiles.stream(), Stream.of(profile)).toList());
    }

    public Run withNote(String note) {
        return withNotes(
                Stream.concat(notes.stream(), Stream.of(note)).distinct().toList());
    }

    /** Whether its cells are a user's JMH benchmarks, and not hashes. */
    public boolean ofBenchmarks() {
        return setup.cells().stream().anyMatch(Key::isBenchmark);
    }

    /** Whether it is of benchmarks whose annotations were overruled, as an early release did. Such cells name no mode. */
    public boolean overruledAuthors() {
        return setup.cells().stream()
                .anyMatch(cell -> cell.isBenchmark() && cell.get(JmhRow.MODE).isEmpty());
    }

    /** Whether it is a plain run: timed, and for its own sake. Only such runs are ranked. */
    public boolean ranked() {
        return study == null && tallies.isEmpty();
    }

    /** Whether it is a batch of a marking: the start of an exercise, its reference and some solutions. */
    public boolean marksSolutions() {
        return study != null && !study.solutions().isEmpty();
    }

    /** Whether the other is this run, perhaps further on. An id is not enough: copies can be finished differently. */
    public boolean isPartOf(Run other) {
        return id.equals(other.id)
                && host.equals(other.host)
                && other.observations().containsAll(observations());
    }

    /** The cells that have figures, in the plan's order, and after a group its methods. One that failed has none, whatever its other forks did. */
    public List<Sample> samples() {
        Set<Key> withGap = gaps.stream().map(Gap::cell).collect(Collectors.toSet());
        Map<Key, List<Fork>> byCell = Groups.by(forks, Fork::cell);
        List<Fork> counted = setup.cells().stream()
                .filter(cell -> !withGap.contains(cell))
                .flatMap(cell -> byCell.getOrDefault(cell, List.of()).stream())
                .flatMap(fork -> Stream.concat(Stream.of(fork), fork.members()))
                .toList();
        return Groups.of(counted, Fork::cell).stream()
                .map(own -> Sample.of(this, own.get(0).cell(), own))
                .toList();
    }

    /**
     * The cells that other work slowed. Once one has the doubt, the machine is known to have been busy. Then any counts that lost a few percent
     * of its time, which on a quiet machine would be chance.
     */
    public Set<Key> disturbedCells() {
        if (forks.stream().noneMatch(Doubt.DISTURBED::appliesTo)) {
            return Set.of();
        }
        return samples().stream()
                .filter(sample -> sample.forksWith(Doubt.DISTURBED) > 0
                        || sample.forks().stream()
                                        .mapToDouble(Doubt::takenShare)
                                        .average()
                                        .orElse(0)
                                > Doubt.HARMLESS_SHARE)
                .map(Sample::cell)
                .collect(Collectors.toSet());
    }

    /** A fork is the same fork before and after its round became the last. */
    private Set<Fork> observations() {
        return forks.stream().map(fork -> fork.withLook(Look.NONE)).collect(Collectors.toSet());
    }
}
