package hashbench.result.input;

import hashbench.result.JmhFile;
import hashbench.result.Results;
import hashbench.result.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
public record Inputs(
        List<Input<Run>> runs,
        List<Input<JmhFile>> imports,
        List<String> skipped,
        List<String> repeats,
        List<Job> jobs,
        List<HandIn> handIns) {

    public Inputs(
            List<Input<Run>> runs,
            List<Input<JmhFile>> imports,
            List<String> skipped,
            List<String> repeats,
            List<Job> jobs) {
        this(runs, imports, skipped, repeats, jobs, List.of());
    }

    public Inputs(List<Input<Run>> runs, List<Input<JmhFile>> imports, List<String> skipped, List<String> repeats) {
        this(runs, imports, skipped, repeats, Job.among(runs));
    }

    public static Inputs of(Run run) {
        return new Inputs(List.of(new Input<>("run", run)), List.of(), List.of(), List.of());
    }

    /** Reads files, and folders and ZIPs with all that is in them. A file that cannot be read is skipped, not refused. */
    public static Inputs read(List<Path> paths) {
        return new InputReader().read(paths);
    }

    /** With only the runs that pass the test. */
    public Inputs keeping(Predicate<Run> test) {
        Predicate<Input<Run>> passes = run -> test.test(run.content());
        return new Inputs(
                runs.stream().filter(passes).toList(),
                imports,
                skipped,
                repeats,
                jobs.stream()
                        .filter(job -> job.ranks().stream().allMatch(passes))
                        .toList());
    }

    /** With the ranks of each job as one run, where they can be. */
    public Inputs withJobsJoined() {
        List<Input<Run>> joined = new ArrayList<>(keeping(run -> run.setup().shard() == null).runs);
        jobs().forEach(job -> joined.addAll(job.whole().map(List::of).orElse(job.ranks())));
        return new Inputs(
                joined,
                imports,
                skipped,
                repeats,
                jobs.stream().filter(job -> job.whole().isEmpty()).toList());
    }

    /** With the total of each job whose ranks hashed together, after the ranks' own runs. */
    public Inputs withTotals() {
        Stream<Input<Run>> totals = jobs().stream().filter(Job::together).flatMap(job -> job.whole().stream());
        return new Inputs(Stream.concat(runs.stream(), totals).toList(), imports, skipped, repeats, jobs);
    }

    public int count() {
        return runs.size() + imports.size();
    }

    public Results results() {
        return new Results(
                runs.stream().map(Input::content).toList(),
                imports.stream().map(Input::content).toList());
    }
}
