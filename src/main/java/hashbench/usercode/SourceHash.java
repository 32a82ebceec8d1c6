package hashbench.usercode;

import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Hasher;
import hashbench.turns.code.BenchmarkCode;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A user's method {@code byte[] hash(byte[])}, compiled into a jar. Only {@link #open} runs it. It sees the JDK and its own class
 * path, and none of our libraries.
 *
 * @param caller a generated class that calls the method, so that no reflection is timed
 * @param algorithm what it claims to be; empty for a hash of its own
 * @param hashName its value on the axis {@code algorithm}
 * @param ownLength that of the digests of a hash of its own; 0 until it has been examined
 * @param files its source, and then its class path. A fork is not told of them
 * @param model the start of the exercise that it solves, whose answers it must give
 */
@RecordBuilder
public record SourceHash(
        String name,
        Path jar,
        String caller,
        List<Path> classPath,
        Optional<Algorithm> algorithm,
        String hashName,
        int ownLength,
        List<UserFile> files,
        Optional<SourceHash> model,
        @Override List<String> jvmFlags)
        implements DigestProvider, SourceHashBuilder.With {
    /** A hash of its own has no row among the algorithms. Wherever one is needed, this stands in, and is ignored. */
    public static final Algorithm STAND_IN = Algorithm.SHA256;

    static final int MAX_MESSAGE_BYTES = 1 << 30;
    private static final String CARD = ".hash";

    /** One for each hash, so that all threads share its classes, as they would in the user's program. */
    private static final Map<List<Path>, ClassLoader> LOADERS = new ConcurrentHashMap<>();

    /** Reads the card that {@link #card} wrote, if that is what the file is. */
    public static Optional<DigestProvider> onCard(String name, Path file) throws IOException {
        if (!file.toString().endsWith(CARD)) {
            return Optional.empty();
        }
        List<String> lines = Files.readAllLines(file);
        List<Path> paths = lines.stream().skip(3).map(Path::of).toList();
        return Optional.of(new SourceHash(
                name,
                paths.get(0),
                lines.get(0),
                paths.subList(1, paths.size()),
                Algorithm.withId(lines.get(1)),
                name,
                Integer.parseInt(lines.get(2)),
                List.of(),
                Optional.empty(),
                List.of()));
    }

    /** Writes down what a fork needs to know, and returns that file. Told its length, a fork need not call the hash to find it, which would hide a cold start. */
    public Path card(Path folder, int digestLength) throws IOException {
        List<String> lines = new ArrayList<>(
                List.of(caller, algorithm.map(Algorithm::id).orElse(""), Integer.toString(digestLength)));
        paths().forEach(path -> lines.add(path.toAbsolutePath().toString()));
        return Files.write(
                folder.resolve(Integer.toHexString(lines.hashCode()) + "-" + jar.getFileName() + CARD), lines);
    }

    public boolean isOwnHash() {
        return algorithm.isEmpty();
    }

    @Override
    public boolean offers(Algorithm wanted) {
        return algorithm.orElse(STAND_IN) == wanted;
    }

    @Override
    public Hasher open(Algorithm wanted) {
        UnaryOperator<byte[]> function = load();
        return new FunctionHasher(
                function,
                algorithm
                        .map(Algorithm::digestLength)
                        .orElseGet(
                                () -> ownLength > 0 ? ownLength : FunctionHasher.call(function, new byte[0]).length));
    }

    /** Checks it first, since nobody should take a digest from a wrong hash. */
    @Override
    public Hasher openForUse(Algorithm wanted) {
        Examination.USUAL.flawIn(answers(Examination.USUAL), this).ifPresent(flaw -> {
            throw new HashFailure(flaw);
        });
        return open(wanted);
    }

    public List<String> answers(Examination examination) {
        return examination.answersOf(load());
    }

    @Override
    public String version() {
        List<String> names = files.stream().map(UserFile::name).toList();
        return names.size() < 2
                ? names.stream().findFirst().orElse("hashbench's own")
                : names.get(0) + " with " + String.join(", ", names.subList(1, names.size()));
    }

    private List<Path> paths() {
        return Stream.concat(Stream.of(jar), classPath.stream()).toList();
    }

    @SuppressWarnings("unchecked") // We wrote that class.
    private UnaryOperator<byte[]> load() {
        try {
            return (UnaryOperator<byte[]>) LOADERS.computeIfAbsent(paths(), BenchmarkCode::loaderOf)
                    .loadClass(caller)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new HashFailure(e);
        }
    }
}
