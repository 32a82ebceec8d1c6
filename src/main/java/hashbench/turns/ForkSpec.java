package hashbench.turns;

import hashbench.support.Privacy;
import hashbench.turns.code.BenchmarkCode;
import hashbench.turns.fork.Iterations;
import hashbench.turns.fork.Loop;
import hashbench.turns.fork.TurnGate;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.Profiler;

/**
 * How to start a cell's forks, and how to check them. A hash, a trap and a user's benchmark differ only in who wrote this.
 *
 * @param benchmark its full name, as JMH lists it
 * @param parameters a value for each of its {@code @Param} fields that has several
 * @param threads how many JMH starts
 * @param gate the profiler that holds the fork back: {@link TurnGate}, or one that extends it to report more
 * @param mayShareClasses false if the JVM or its flags might not go with an archive of classes
 */
@RecordBuilder
public record ForkSpec(
        Path java,
        List<String> flags,
        BenchmarkCode code,
        String benchmark,
        Map<String, String> parameters,
        int threads,
        Class<? extends Profiler> gate,
        boolean mayShareClasses,
        ForkCheck check,
        Iterations iterations,
        Optional<Path> recording)
        implements ForkSpecBuilder.With {
    private static final Pattern PRINTING = Pattern.compile(
            "(?i)-(Xlog|verbose|Xshow|Xcheck|javaagent|agent|XX:\\+CITime|XX:[^-]*(print|trace|verbose)|D[^=]*(debug|trace|verbose)).*");

    /** The same, under the Flight Recorder. The flag lets it tell where compiled code is between safepoints. */
    public ForkSpec recordedTo(Path file) {
        return plus(List.of("-XX:+DebugNonSafepoints")).withRecording(Optional.of(file));
    }

    public ForkSpec plus(List<String> more) {
        return withFlags(Stream.concat(flags.stream(), more.stream()).toList());
    }

    /** Whether a flag may be there to make the JVM print something, as {@code -XX:+PrintCompilation} and {@code -Xlog:gc} are. */
    boolean asksToPrint() {
        return flags.stream().anyMatch(PRINTING.asMatchPredicate());
    }

    /** What the fork is given, and no result may hold. */
    public List<String> secrets() {
        return Privacy.secretsOf(flags, parameters);
    }

    Loop loop() {
        return iterations.loop();
    }

    /** Asked only when a fork is about to start, since its input may take long to prepare. */
    public interface Author {
        ForkSpec describe(Load cell) throws IOException;
    }
}
