package hashbench.turns.fork;

import hashbench.result.benchmark.Phase;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Version;

/** Turns an assignment into what JMH runs, as JMH's own parent would. A benchmark may read all of it. */
final class ForkParams {
    private ForkParams() {}

    static BenchmarkParams of(Assignment assignment) {
        Iterations iterations = assignment.iterations();
        Mode mode = Mode.deepValueOf(iterations.mode());
        BenchmarkListEntry entry = new BenchmarkListEntry(assignment.entry()).cloneWith(mode);
        // A counted loop is one of ours. It gives the whole time of its batch, and the parent keeps its deadline.
        boolean counted = iterations.loop() == Loop.COUNTED;
        return new BenchmarkParams(
                entry.getUsername(),
                entry.generatedTarget(),
                mode != Mode.SingleShotTime,
                assignment.threads(),
                entry.getThreadGroups(),
                entry.getThreadGroupLabels().orElse(List.of()),
                entry.getForks().orElse(Defaults.MEASUREMENT_FORKS),
                entry.getWarmupForks().orElse(Defaults.WARMUP_FORKS),
                phase(
                        IterationType.WARMUP,
                        iterations.warmup(),
                        entry.getWarmupTime().orElse(Defaults.WARMUP_TIME),
                        iterations.loop()),
                phase(
                        IterationType.MEASUREMENT,
                        iterations.measurement(),
                        entry.getMeasurementTime().orElse(Defaults.MEASUREMENT_TIME),
                        iterations.loop()),
                mode,
                values(entry, assignment.parameters()),
                counted ? TimeUnit.NANOSECONDS : entry.getTimeUnit().orElse(Defaults.OUTPUT_TIMEUNIT),
                counted ? 1 : entry.getOperationsPerInvocation().orElse(Defaults.OPS_PER_INVOCATION),
                assignment.java(),
                assignment.flags(),
                System.getProperty("java.version"),
                System.getProperty("java.vm.name"),
                System.getProperty("java.vm.version"),
                Version.getPlainVersion(),
                counted ? TimeValue.days(365) : entry.getTimeout().orElse(Defaults.TIMEOUT));
    }

    /** A length that is as declared keeps its unit. */
    private static IterationParams phase(IterationType type, Phase phase, TimeValue declared, Loop loop) {
        TimeValue time;
        if (loop != Loop.WHOLE) {
            time = TimeValue.microseconds(0);
        } else if (phase.nanos() == declared.convertTo(TimeUnit.NANOSECONDS)) {
            time = declared;
        } else if (phase.nanos() % 1_000_000 == 0) {
            time = phase.nanos() == 0 ? TimeValue.NONE : TimeValue.milliseconds(phase.nanos() / 1_000_000);
        } else {
            time = TimeValue.nanoseconds(phase.nanos());
        }
        return new IterationParams(type, phase.iterations(), time, phase.batch());
    }

    private static WorkloadParams values(BenchmarkListEntry entry, Map<String, String> given) {
        WorkloadParams values = new WorkloadParams();
        for (Map.Entry<String, String[]> parameter :
                entry.getParams().orElse(Map.of()).entrySet()) {
            String value = given.get(parameter.getKey());
            values.put(parameter.getKey(), value != null ? value : parameter.getValue()[0], 0);
        }
        return values;
    }

    /**
     * JMH's own forks get and send these as serialised objects, and ask for their process's id. That starts up parts of the JDK such as reflection, its digests and streams. A cold benchmark that needs those parts would take longer here than there, so we do the same.
     */
    static BenchmarkParams asIfSent(BenchmarkParams params) throws IOException, ClassNotFoundException {
        ManagementFactory.getRuntimeMXBean().getPid();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(params);
        }
        return (BenchmarkParams) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }
}
