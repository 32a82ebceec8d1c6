package hashbench.report.grid;

import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Sample;
import java.util.List;

/** What one "hash" of a cell is, and so how its speed is best told. */
public record WorkUnit(String noun, Metric speed) {

    private static final String OPERATION = "operation";

    public static WorkUnit of(Key cell) {
        if (cell.isBenchmark()) {
            return new WorkUnit(OPERATION, Metric.RATE);
        }
        return switch (cell.get(Axis.WORKLOAD)) {
            case "plot" -> new WorkUnit("record", Metric.RATE);
            case "lookup" -> new WorkUnit("look-up", Metric.RATE);
            // An empty message has a time, but no throughput.
            default -> new WorkUnit("hash", cell.number(Axis.SIZE) == 0 ? Metric.RATE : Metric.THROUGHPUT);
        };
    }

    /** What all the samples have in common. */
    public static WorkUnit of(List<Sample> samples) {
        List<WorkUnit> kinds =
                samples.stream().map(sample -> of(sample.cell())).distinct().toList();
        return kinds.size() == 1 ? kinds.get(0) : new WorkUnit("hash", Metric.RATE);
    }

    public String rateUnit() {
        return noun.equals("hash") ? Metric.RATE.unit() : noun + "s/s";
    }

    public String speedUnit() {
        return speed == Metric.RATE ? rateUnit() : speed.unit();
    }

    public String speedName() {
        if (noun.equals(OPERATION)) {
            return "speed";
        }
        return speed == Metric.RATE ? noun + " rate" : speed.id();
    }
}
