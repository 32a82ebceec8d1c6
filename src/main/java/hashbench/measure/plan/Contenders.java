package hashbench.measure.plan;

import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Library;
import hashbench.digest.Providers;
import hashbench.measure.Names;
import hashbench.measure.Request;
import hashbench.result.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the axes that a user chooses between: algorithm, provider, JVM and its flags. */
final class Contenders {

    private static final String ALL = "all";

    record Contender(Algorithm algorithm, DigestProvider provider, Jvm jvm, JvmArgs jvmArgs) {}

    private Contenders() {}

    static List<Algorithm> algorithms(List<String> names) {
        return names.stream()
                .flatMap(name ->
                        name.equalsIgnoreCase(ALL) ? Stream.of(Algorithm.values()) : Stream.of(Names.algorithm(name)))
                .distinct()
                .toList();
    }

    static List<Contender> of(Request request) {
        List<Algorithm> algorithms = OptionTable.ALGORITHMS.get(request);
        List<DigestProvider> libraries =
                each(OptionTable.LIBRARY, request, Contenders::library).orElse(List.of());
        List<Jvm> jvms = each(OptionTable.JVM, request, Jvm::at).orElseGet(() -> List.of(Jvm.current()));
        List<JvmArgs> flagSets = each(OptionTable.JVM_ARGS, request, named -> JvmArgs.of(named, jvms))
                .orElse(List.of(JvmArgs.NONE));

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
            throw OptionTable.PROVIDERS.refusal(
                    "none of these providers offers any of these algorithms. " + first.id() + " comes from "
                            + Providers.offering(first).stream()
                                    .map(DigestProvider::name)
                                    .collect(Collectors.joining(" or "))
                            + "; `list` shows the rest.",
                    OptionTable.ALGORITHMS);
        }
        return contenders;
    }

    private static <T> Optional<List<T>> each(Option<List<Named>> option, Request request, Function<Named, T> reader) {
        return option.find(request)
                .map(uses -> option.blaming(() -> uses.stream().map(reader).toList()));
    }

    private static List<DigestProvider> providers(
            Request request, Algorithm algorithm, List<DigestProvider> libraries) {
        if (!OptionTable.PROVIDERS.isIn(request)) {
            return Stream.concat(Providers.offering(algorithm).stream().limit(1), libraries.stream())
                    .toList();
        }
        List<DigestProvider> known =
                Stream.concat(Providers.bundled().stream(), libraries.stream()).toList();
        return OptionTable.PROVIDERS.blaming(() -> OptionTable.PROVIDERS.get(request).stream()
                .flatMap(name -> name.equalsIgnoreCase(ALL)
                        ? known.stream().filter(provider -> provider.offers(algorithm))
                        : Stream.of(Names.choose("provider", name, known, DigestProvider::name)))
                .distinct()
                .toList());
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
