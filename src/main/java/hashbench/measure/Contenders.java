package hashbench.measure;

import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Library;
import hashbench.digest.Providers;
import hashbench.result.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the axes that a user chooses between: algorithm, provider, JVM and its flags. */
final class Contenders {
    static final String DEFAULT_ALGORITHMS = "sha256,keccak256,blake2b-256,blake3,sha512";
    private static final String ALL = "all";

    record Contender(Algorithm algorithm, DigestProvider provider, Jvm jvm, JvmArgs jvmArgs) {}

    private Contenders() {}

    static List<Contender> of(Request request) {
        List<Algorithm> algorithms = request.items("--algorithms", DEFAULT_ALGORITHMS).stream()
                .flatMap(name ->
                        name.equalsIgnoreCase(ALL) ? Stream.of(Algorithm.values()) : Stream.of(Names.algorithm(name)))
                .distinct()
                .toList();
        List<DigestProvider> libraries = Named.all(request, "--library", "old=bcprov-1.79.jar").stream()
                .map(Contenders::library)
                .toList();
        List<Jvm> jvms = request.has("--jvm")
                ? Named.all(request, "--jvm", "25=/path/to/jdk-25").stream()
                        .map(Jvm::at)
                        .toList()
                : List.of(Jvm.current());
        List<JvmArgs> flagSets = request.has("--jvm-args")
                ? Named.all(request, "--jvm-args", "nosha=-XX:-UseSHA").stream()
                        .map(named -> JvmArgs.of(named, jvms))
                        .toList()
                : List.of(JvmArgs.NONE);

        List<Contender> contenders = new ArrayList<>();
        for (Algorithm algorithm : algorithms) {
            for (DigestProvider provider : providers(request, algorithm, libraries)) {
                for (Jvm jvm : jvms) {
                    flagSets.forEach(flags -> contenders.add(new Contender(algorithm, provider, jvm, flags)));
                }
            }
        }
        if (contenders.stream().noneMatch(contender -> contender.provider().offers(contender.algorithm()))) {
            Algorithm first = algorithms.get(0);
            throw new BadInputException(
                    "none of these providers offers any of these algorithms. " + first.id() + " comes from "
                            + Providers.offering(first).stream()
                                    .map(DigestProvider::name)
                                    .collect(Collectors.joining(" or "))
                            + "; `list` shows the rest.");
        }
        return contenders;
    }

    private static List<DigestProvider> providers(
            Request request, Algorithm algorithm, List<DigestProvider> libraries) {
        if (!request.has("--providers")) {
            return Stream.concat(Providers.offering(algorithm).stream().limit(1), libraries.stream())
                    .toList();
        }
        List<DigestProvider> known =
                Stream.concat(Providers.bundled().stream(), libraries.stream()).toList();
        return request.items("--providers", "").stream()
                .flatMap(name -> name.equalsIgnoreCase(ALL)
                        ? known.stream().filter(provider -> provider.offers(algorithm))
                        : Stream.of(Names.choose("provider", name, known, DigestProvider::name)))
                .distinct()
                .toList();
    }

    private static DigestProvider library(Named jar) {
        if (jar.name().equalsIgnoreCase(ALL) || Providers.named(jar.name()).isPresent()) {
            throw jar.refusal("that name is taken. Choose another, such as " + jar.name() + "-other.");
        }
        if (!Files.isRegularFile(jar.path())) {
            throw jar.refusal("no such file. Give the path of a jar.");
        }
        try {
            return new Library(jar.name(), jar.path());
        } catch (IOException e) {
            throw jar.refusal(
                    BadInputException.reason(e) + ". Give a Bouncy Castle bcprov jar, or a JCA provider's jar.");
        }
    }
}
