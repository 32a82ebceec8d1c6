package hashbench.result.input;

import hashbench.result.JmhFile;
import hashbench.result.Results;
import hashbench.result.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything that a report is about.
 *
 * @param skipped one message for each file that could not be read
 * @param repeats one message for each copy that was counted only once
 */
public record Inputs(List<Input<Run>> runs, List<Input<JmhFile>> imports, List<String> skipped, List<String> repeats) {

    public static Inputs of(Run run) {
        return new Inputs(List.of(new Input<>("run", run)), List.of(), List.of(), List.of());
    }

    /** Reads files, and folders with all below them. A file that cannot be read is skipped, not refused. */
    public static Inputs read(List<Path> paths) {
        return new InputReader().read(paths);
    }

    public List<Job> jobs() {
        return Job.among(runs);
    }

    /** With the ranks of each job as one run, where they can be. */
    public Inputs withJobsJoined() {
        List<Input<Run>> joined = new ArrayList<>(runs.stream()
                .filter(run -> run.content().setup().shard() == null)
                .toList());
        jobs().forEach(job -> joined.addAll(job.whole().map(List::of).orElse(job.ranks())));
        return new Inputs(joined, imports, skipped, repeats);
    }

    /** With the total of each job whose ranks hashed together, after the ranks' own runs. */
    public Inputs withTotals() {
        Stream<Input<Run>> totals = jobs().stream().filter(Job::together).flatMap(job -> job.whole().stream());
        return new Inputs(Stream.concat(runs.stream(), totals).toList(), imports, skipped, repeats);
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
