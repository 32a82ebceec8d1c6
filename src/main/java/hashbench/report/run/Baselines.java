package hashbench.report.run;

import hashbench.report.grid.Labels;
import hashbench.result.Contests;
import hashbench.result.Run;
import hashbench.result.Sample;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells what each cell of a run is compared with. */
public final class Baselines {
    private Baselines() {}

    /** A cell that has no rival is left out, and a baseline is its own. */
    static Map<Sample, Sample> of(Run run, List<Ranking> rankings) {
        Map<Sample, Sample> baselines = new HashMap<>();
        for (Ranking ranking : rankings) {
            if (ranking.samples().size() > 1) {
                Sample baseline = ranking.baseline(run.setup().settings().baseline());
                ranking.samples().forEach(sample -> baselines.put(sample, baseline));
            }
        }
        return baselines;
    }

    public static Map<Sample, Sample> of(Run run) {
        List<Sample> samples = run.samples();
        Labels labels = new Labels(run);
        return of(
                run,
                run.ofBenchmarks()
                        ? new BenchmarkSections(run, labels).rankings()
                        : Ranking.all(samples, Contests.axesOf(Sample.cellsOf(samples)), labels));
    }
}
