package hashbench.result;

import java.util.Optional;

/** A cell that has figures, whether from our own forks or from a JMH file. */
public sealed interface Measured permits Sample, JmhRow {
    Key cell();

    /** The one of time and rate that was measured directly. */
    Metric metric();

    /** One value for each fork that has the metric. */
    double[] values(Metric metric);

    /** Empty if the metric is not available. */
    Optional<Estimate> estimate(Metric metric);

    /** Operations per second, for a ratio to a cell that was measured apart from this one. */
    LogMean logRate();

    /** Where the interval of its time or rate comes from. */
    Basis basis();
}
