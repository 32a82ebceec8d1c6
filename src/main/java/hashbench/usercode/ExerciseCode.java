package hashbench.usercode;

import hashbench.support.BadInputException;
import hashbench.support.Names;
import hashbench.support.Words;
import hashbench.turns.code.Harness;
import hashbench.usercode.reference.ByteKinds;
import hashbench.usercode.reference.Crc;
import hashbench.usercode.reference.Lanes;
import hashbench.usercode.reference.Sha256;
import hashbench.usercode.reference.Steps;
import hashbench.usercode.reference.Sums;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Compiles the code of an exercise: its start, its reference, and students' solutions. None of it runs here. */
public final class ExerciseCode {

    public static final String REFERENCE = "reference";

    private static final Duration COMPILE_LIMIT = Duration.ofSeconds(30);
    private static final int MAX_NAMED = 5;
    private static final List<Class<?>> REFERENCES =
            List.of(ByteKinds.class, Crc.class, Lanes.class, Sha256.class, Steps.class, Sums.class);

    private ExerciseCode() {}

    /**
     * As a hash of its own, whatever algorithm it says that it is. Its class path is empty, so no annotation processor but ours runs.
     *
     * @throws BadInputException if it does not compile
     */
    public static SourceHash compile(String provider, String fileName, String text) {
        Path file = Uncheck.get(() -> CompileDirectory.newSource(fileName, text));
        FutureTask<SourceHash> compiling = new FutureTask<>(() -> HashFile.compile(
                provider, file, new Target(List.of(), Runtime.version().feature(), List.of())));
        Thread compiler = new Thread(compiling, "compiler");
        compiler.setDaemon(true);
        compiler.start();
        try {
            return compiling
                    .get(COMPILE_LIMIT.toSeconds(), TimeUnit.SECONDS)
                    .withAlgorithm(Optional.empty())
                    .withJvmFlags(
                            SourceFile.usesVectorApi(text) ? List.of("--add-modules=jdk.incubator.vector") : List.of());
        } catch (ExecutionException e) {
            throw new BadInputException(
                    e.getCause() instanceof BadInputException refusal
                            ? String.valueOf(refusal.getMessage())
                                    .replace(file.getParent() + File.separator, "")
                                    .replace(
                                            "If that is in a library, give its jar with --classpath.",
                                            "Use only the JDK.")
                            : fileName + " is too much for the compiler. Make it simpler.");
        } catch (TimeoutException e) {
            throw new BadInputException(
                    fileName + " did not compile within " + COMPILE_LIMIT.toSeconds() + " s. Make it simpler.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** Why it may not run, if it uses what a solution may not. */
    public static Optional<String> refusal(SourceHash solution) throws IOException {
        List<String> refused = Screening.refusedIn(solution.jar());
        return refused.isEmpty()
                ? Optional.empty()
                : Optional.of("it was not run, because it uses "
                        + Words.and(Stream.concat(
                                        refused.stream().limit(MAX_NAMED),
                                        Stream.of("more").filter(any -> refused.size() > MAX_NAMED))
                                .toList())
                        + ". " + Allowed.SUMMARY);
    }

    /** One of those in the jar, by a name such as {@code byte-kinds}. */
    public static SourceHash reference(String provider, String name) {
        Class<?> type = Names.choose(
                "reference",
                name,
                REFERENCES,
                one -> one.getSimpleName()
                        .replaceAll("(?<=.)(?=\\p{Upper})", "-")
                        .toLowerCase(Locale.ROOT));
        List<Path> own = Harness.ownClassPath();
        return new SourceHash(
                provider,
                own.get(0),
                type.getName(),
                own.subList(1, own.size()),
                Optional.empty(),
                provider,
                0,
                List.of(),
                Optional.empty(),
                List.of());
    }
}
