package hashbench.plan;

import hashbench.digest.Algorithm;
import hashbench.digest.Control;
import hashbench.digest.DigestProvider;
import hashbench.digest.Hasher;
import hashbench.digest.Library;
import hashbench.digest.Providers;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import hashbench.support.Names;
import hashbench.usercode.ArgumentKind;
import hashbench.usercode.HashFile;
import hashbench.usercode.NaiveProvider;
import hashbench.usercode.SourceHash;
import hashbench.usercode.Target;
import hashbench.usercode.UserFile;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * The providers that a request brings with it: jars, hashes in source form, and a lab's exercise. Reading them runs none of their code.
 */
public record Libraries(List<DigestProvider> all) {
    private static final Duration START_LIMIT = Duration.ofSeconds(30);
    private static final ThreadFactory DAEMONS =
            BasicThreadFactory.builder().daemon(true).build();

    /** For a command that uses them in this JVM. */
    public static Libraries of(Request request) {
        return of(request, new Machines(List.of(Jvm.current()), List.of()));
    }

    static Libraries of(Request request, Machines machines) {
        return OptionTable.EXERCISE.isIn(request)
                ? new Libraries(List.of(new NaiveProvider()))
                : in(OptionTable.LIBRARY.find(request).orElse(List.of()), request, machines);
    }

    static Libraries in(List<Named> files, Request request, Machines machines) {
        Target target = machines.target(request);
        Libraries libraries = new Libraries(OptionTable.LIBRARY.blaming(
                () -> files.stream().map(file -> library(file, target)).toList()));
        if (OptionTable.CLASSPATH.isIn(request) && libraries.sources().isEmpty()) {
            throw OptionTable.CLASSPATH.refusal(
                    "--classpath is for a hash in a .java file, and none is given. A provider's jar must hold all that it needs.");
        }
        return libraries;
    }

    public List<SourceHash> sources() {
        return all.stream()
                .filter(SourceHash.class::isInstance)
                .map(SourceHash.class::cast)
                .toList();
    }

    /** The start of the exercise that it solves, if it is a solution. */
    public static Optional<SourceHash> modelOf(DigestProvider provider) {
        return provider instanceof SourceHash hash ? hash.model() : Optional.empty();
    }

    public static boolean isOwnHash(DigestProvider provider) {
        return provider instanceof SourceHash hash && hash.isOwnHash();
    }

    /** Starts a provider in this JVM, where no fork's deadline would end a constructor that never returns. */
    public static Hasher started(DigestProvider provider, Supplier<Hasher> start) {
        return started(provider, start, START_LIMIT);
    }

    static Hasher started(DigestProvider provider, Supplier<Hasher> start, Duration limit) {
        try {
            return CompletableFuture.supplyAsync(
                            start, task -> DAEMONS.newThread(task).start())
                    .orTimeout(limit.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof TimeoutException) {
                throw new BadInputException("the library " + provider.name() + " did not start within "
                        + limit.toSeconds() + " s. Check what its code waits for, or give another.");
            }
            throw ExceptionUtils.asRuntimeException(Objects.requireNonNull(e.getCause()));
        }
    }

    /** What a result records of it. */
    public static List<UserFile> filesOf(DigestProvider provider) {
        if (provider instanceof Library library) {
            return List.of(Uncheck.get(() -> UserFile.of(library.name(), library.jar())));
        }
        return provider instanceof SourceHash hash ? hash.files() : List.of();
    }

    /** The request, with the algorithms that the sources implement if it names none. Hashes of their own are no algorithms. */
    public Request withAlgorithms(Request request) {
        if (sources().isEmpty()) {
            return request;
        }
        List<String> names = OptionTable.ALGORITHMS.isIn(request)
                ? OptionTable.ALGORITHMS.items(request).stream()
                        .filter(name ->
                                sources().stream().noneMatch(hash -> hash.isOwnHash() && Names.same(hash.name(), name)))
                        .toList()
                : sources().stream()
                        .flatMap(hash -> hash.algorithm().stream())
                        .map(Algorithm::id)
                        .toList();
        return request.with(OptionTable.ALGORITHMS, names.toArray(String[]::new));
    }

    private static DigestProvider library(Named file, Target target) {
        if (file.name().equalsIgnoreCase(Contenders.ALL)
                || Providers.named(file.name()).isPresent()) {
            throw taken(file);
        }
        if (!InputFile.isFile(file.path())) {
            throw file.refusal("no such file. Give the path of a jar, or of a .java file.");
        }
        try {
            return ArgumentKind.isJava(file.path()) ? source(file, target) : new Library(file.name(), file.path());
        } catch (IOException e) {
            throw file.refusal(BadInputException.reason(e)
                    + ". Give a Bouncy Castle bcprov jar, a JCA provider's jar, or a .java file.");
        }
    }

    private static SourceHash source(Named file, Target target) throws IOException {
        SourceHash hash = HashFile.compile(file.name(), file.path(), target);
        // Nothing checks such a hash, so it must not pass for a known one.
        if (hash.isOwnHash()
                && Stream.concat(
                                Stream.of(Algorithm.values()).map(Algorithm::id),
                                Stream.of(Control.values()).map(Control::id))
                        .anyMatch(id -> Names.same(id, file.name()))) {
            throw taken(file);
        }
        return hash;
    }

    private static BadInputException taken(Named file) {
        return file.refusal("that name is taken. Choose another, such as " + file.name() + "-other.");
    }
}
