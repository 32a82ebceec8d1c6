package hashbench.measure.plan;

import hashbench.measure.code.Benchmarks;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.turns.Declared;
import hashbench.turns.Load;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One of a user's benchmarks with a value for each parameter, and all that is needed to measure it.
 *
 * @param contest what it has in common with its rivals
 * @param parameters under the names that the benchmark gives them
 */
public record BenchmarkCell(
        Key key,
        Key contest,
        Benchmarks source,
        Declared declared,
        Map<String, String> parameters,
        Jvm jvm,
        JvmArgs jvmArgs)
        implements Measurable {
    /** JMH's own default is ten minutes, which is long to wait for a hang. */
    private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(60);

    public int threads() {
        return (int) key.number(Axis.THREADS);
    }

    BenchmarkCell in(Key newContest) {
        return new BenchmarkCell(key, newContest, source, declared, parameters, jvm, jvmArgs);
    }

    @Override
    public Load load() {
        return new Load(
                key,
                contest,
                1,
                threads(),
                OptionalLong.empty(),
                threads(),
                1,
                threads() == 1,
                ForkFlags.footprint(this),
                declared.timeout().orElse(USUAL_TIMEOUT).toNanos());
    }

    @Override
    public Optional<String> whyNotOffered() {
        return declared.parameters().keySet().stream()
                .filter(name -> !parameters.containsKey(name))
                .findFirst()
                .map(name -> "its parameter " + name + " has no values. Give some with --param " + name + "=A,B");
    }
}
