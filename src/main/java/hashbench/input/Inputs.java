package hashbench.input;

import hashbench.result.JmhFile;
import hashbench.result.Results;
import hashbench.result.Run;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Everything that a report is about.
 *
 * @param skipped one message for each file that could not be read
 * @param repeats one message for each copy that was counted only once
 * @param jobs the runs that ranks wrote, by launch
 * @param handIns the same files by student, in case they are a class's
 */
@RecordBuilder
public record Inputs(
        List<Input<Run>> runs,
        List<Input<JmhFile>> imports,
        List<String> skipped,
        List<String> repeats,
        List<Job> jobs,
        List<HandIn> handIns)
        implements InputsBuilder.With {
    public static final Inputs NONE = new Inputs(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    /** The runs of one file. */
    public static Inputs of(String name, List<Run> runs) {
        List<Input<Run>> named =
                runs.stream().map(run -> new Input<>(name, run)).toList();
        return NONE.withRuns(named).withJobs(Job.among(named));
    }

    /** Reads files, and folders and ZIPs with all that is in them. A file that cannot be read is skipped, not refused. */
    public static Inputs read(List<Path> paths) {
        return new InputReader().read(paths);
    }

    /** What one file holds, as it is stored. */
    public static Optional<Results> storedIn(Path file) {
        return InputFinder.read("", file).results();
    }

    /** With only the runs that pass the test. */
    public Inputs keeping(Predicate<Run> test) {
        Predicate<Input<Run>> passes = run -> test.test(run.content());
        return withRuns(runs.stream().filter(passes).toList())
                .withJobs(jobs.stream()
                        .filter(job -> job.ranks().stream().allMatch(passes))
                        .toList());
    }

    /** With the ranks of each job as one run, where they can be. */
    public Inputs withJobsJoined() {
        List<Input<Run>> joined = new ArrayList<>(keeping(run -> run.setup().shard() == null).runs);
        jobs.forEach(job -> joined.addAll(job.whole().map(List::of).orElse(job.ranks())));
        return withRuns(joined);
    }

    /** With the total of each job whose ranks hashed together, after the ranks' own runs. */
    public Inputs withTotals() {
        Stream<Input<Run>> totals = jobs.stream().filter(Job::together).flatMap(job -> job.whole().stream());
        return withRuns(Stream.concat(runs.stream(), totals).toList());
    }

    public int count() {
        return runs.size() + imports.size();
    }

    public Results results() {
        return new Results(
                runs.stream().map(Input::content).toList(),
                imports.stream().map(Input::content).toList(),
                null);
    }
}
