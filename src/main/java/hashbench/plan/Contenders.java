package hashbench.plan;

import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Providers;
import hashbench.support.Names;
import hashbench.usercode.SourceHash;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the axes that a user chooses between: algorithm, provider, JVM and its flags. */
final class Contenders {

    static final String ALL = "all";

    private Contenders() {}

    static List<Algorithm> algorithms(List<String> names) {
        return names.stream()
                .flatMap(name -> name.equalsIgnoreCase(ALL)
                        ? Algorithm.cryptographic().stream()
                        : Stream.of(Algorithm.named(name)))
                .distinct()
                .toList();
    }

    static List<Cell> of(Request request) {
        Machines machines = Machines.of(request);
        Libraries libraries = Libraries.of(request, machines);
        return of(request, machines, libraries, algorithm -> providers(request, algorithm, libraries.all()));
    }

    /** With only these files as the providers. */
    static List<Cell> among(Request request, List<Named> files) {
        Machines machines = Machines.of(request);
        return among(request, machines, Libraries.in(files, request, machines));
    }

    static List<Cell> among(Request request, Machines machines, Libraries libraries) {
        return of(request, machines, libraries, algorithm -> libraries.all());
    }

    private static List<Cell> of(
            Request request,
            Machines machines,
            Libraries libraries,
            Function<Algorithm, List<DigestProvider>> providers) {
        List<Algorithm> algorithms = OptionTable.ALGORITHMS.get(libraries.withAlgorithms(request));
        List<Cell> contenders = new ArrayList<>();
        BiConsumer<Algorithm, DigestProvider> add = (algorithm, provider) -> machines.jvms()
                .forEach(jvm -> machines.flagSets()
                        .forEach(flags -> contenders.add(Cell.plain(algorithm, provider, jvm, flags))));
        for (Algorithm algorithm : algorithms) {
            providers.apply(algorithm).stream()
                    .filter(provider -> !Libraries.isOwnHash(provider))
                    .forEach(provider -> add.accept(algorithm, provider));
        }
        providers.apply(SourceHash.STAND_IN).stream()
                .filter(Libraries::isOwnHash)
                .forEach(own -> add.accept(SourceHash.STAND_IN, own));
        if (contenders.isEmpty()) {
            throw OptionTable.PROVIDERS.refusal(
                    "-p leaves out the only hash to measure. Add its name, or leave -p out.");
        }
        if (contenders.stream().noneMatch(contender -> contender.provider().offers(contender.algorithm()))) {
            Algorithm first = algorithms.get(0);
            throw OptionTable.PROVIDERS.refusal(
                    "none of these providers offers any of these algorithms. " + first.id() + " comes from "
                            + Providers.namesOffering(first, " or ")
                            + "; `list` shows the rest.",
                    OptionTable.ALGORITHMS);
        }
        return contenders;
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
                        // One that has more cores than its rivals would win a ranking unfairly, so it must be named.
                        ? known.stream().filter(provider -> provider.offers(algorithm) && !provider.usesAllCores())
                        : Stream.of(Names.choose("provider", name, known, DigestProvider::name)))
                .distinct()
                .toList());
    }
}
