package hashbench.report;

import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Sample;
import java.util.List;

/** What one "hash" of a cell is, and so how its speed is best told. */
record Work(String noun, Metric speed) {

    static Work of(Key cell) {
        return switch (cell.get(Axis.WORKLOAD)) {
            case "plot" -> new Work("record", Metric.RATE);
            case "lookup" -> new Work("look-up", Metric.RATE);
            // An empty message has a time, but no throughput.
            default -> new Work("hash", cell.number(Axis.SIZE) == 0 ? Metric.RATE : Metric.THROUGHPUT);
        };
    }

    /** What all the samples have in common. */
    static Work of(List<Sample> samples) {
        List<Work> kinds =
                samples.stream().map(sample -> of(sample.cell())).distinct().toList();
        return kinds.size() == 1 ? kinds.get(0) : new Work("hash", Metric.RATE);
    }

    String rateUnit() {
        return noun.equals("hash") ? Metric.RATE.unit() : noun + "s/s";
    }

    String speedUnit() {
        return speed == Metric.RATE ? rateUnit() : speed.unit();
    }

    String speedName() {
        return speed == Metric.RATE ? noun + " rate" : speed.id();
    }
}
