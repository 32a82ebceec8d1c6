package hashbench.report;

import hashbench.report.Chart.Line;
import hashbench.report.Chart.Point;
import hashbench.report.Chart.XAxis;
import hashbench.report.Chart.YAxis;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.report.Numbers.TimeUnit;
import hashbench.result.Estimate;
import hashbench.result.Fork;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.result.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows every turn of one ranking's first forks, so that a reader can see that they were warm. */
final class WarmUpSection {

    private static final int MAX_LINES = 10;

    private WarmUpSection() {}

    static Section of(Ranking ranking, Labels labels) {
        List<Sample> samples = ranking.samples().stream().limit(MAX_LINES).toList();

        TimeUnit unit = TimeUnit.fitting(samples.get(samples.size() - 1).mean(Metric.TIME));
        List<Line> lines = samples.stream()
                .map(sample -> new Line(
                        ranking.name(sample),
                        labels.algorithm(sample.cell()).number(),
                        labels.variant(sample.cell()),
                        points(sample.forks().get(0), unit)))
                .toList();
        Chart chart = new Chart.Lines(
                "warm-up",
                "Warm-up: " + labels.of(ranking.where()),
                "Every turn of each cell's first fork. " + Labels.versions(samples) + ".",
                new XAxis("Seconds of hashing: warm-up before 0, measured after 0", false, List.of(), Numbers::tick),
                new YAxis(unit.symbol() + " per " + Work.of(samples).noun() + " (less is faster)", true),
                lines);
        Text explanation = new Text(
                "A JVM starts slowly and speeds up as it compiles. A line that is level to the right of 0 was measured warm; its spikes are the machine's noise.");
        return new Section("Warm-up", Prominence.PAGE, List.of(chart, explanation));
    }

    static List<Point> points(Fork fork, TimeUnit unit) {
        List<Point> points = new ArrayList<>();
        long nanos = -Turn.sum(fork.warmup()).nanos();
        for (Turn turn :
                Stream.concat(fork.warmup().stream(), fork.measured().stream()).toList()) {
            double time = turn.nanosPerHash() * (double) Metric.workers(fork.cell());
            points.add(new Point(
                    ((double) nanos + (double) turn.nanos() / 2) / 1e9,
                    unit.convert(new Estimate(time, Optional.empty()))));
            nanos += turn.nanos();
        }
        return points;
    }
}
