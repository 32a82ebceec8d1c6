package hashbench.quality;

import hashbench.digest.Algorithm;
import hashbench.digest.Control;
import hashbench.digest.DigestProvider;
import hashbench.digest.Hasher;
import hashbench.digest.Library;
import hashbench.digest.Providers;
import hashbench.plan.Cell;
import hashbench.plan.Libraries;
import hashbench.plan.Request;
import hashbench.result.Setup.AlgorithmInfo;
import hashbench.support.Groups;
import hashbench.support.Names;
import hashbench.usercode.SourceHash;
import hashbench.usercode.UserFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A hash or a weak control whose quality is to be checked. */
public record QualityTarget(AlgorithmInfo info, String provider, Supplier<Hasher> hashers, List<UserFile> files) {

    /** Those that the request names, each also from the jars that have it, and its hashes in source form. */
    public static List<QualityTarget> of(Request request) {
        Libraries libraries = Libraries.of(request);
        List<QualityTarget> targets = new ArrayList<>();
        for (QualityTarget named : QualityOptions.ALGORITHMS.get(libraries.withAlgorithms(request))) {
            targets.add(named);
            Algorithm.withId(named.info().id())
                    .ifPresent(algorithm -> libraries.all().stream()
                            .filter(jar -> jar instanceof Library && jar.offers(algorithm))
                            .forEach(jar -> targets.add(new QualityTarget(
                                    named.info(),
                                    jar.name(),
                                    () -> Libraries.started(jar, () -> jar.open(algorithm)),
                                    Libraries.filesOf(jar)))));
        }
        libraries
                .sources()
                .forEach(hash -> targets.add(new QualityTarget(
                        Cell.infoOf(hash),
                        hash.name(),
                        () -> Libraries.started(
                                hash, () -> hash.openForUse(hash.algorithm().orElse(SourceHash.STAND_IN))),
                        hash.files())));
        return targets;
    }

    static List<QualityTarget> all(List<String> names) {
        return Groups.of(
                        names.stream()
                                .flatMap(name -> name.equalsIgnoreCase("all")
                                        ? Algorithm.cryptographic().stream().map(Algorithm::id)
                                        : Stream.of(name))
                                .map(QualityTarget::named)
                                .toList(),
                        QualityTarget::info)
                .stream()
                .map(twins -> twins.get(0))
                .toList();
    }

    private static QualityTarget named(String name) {
        List<String> controls = Stream.of(Control.values()).map(Control::id).toList();
        boolean isAlgorithm = Stream.of(Algorithm.values()).anyMatch(algorithm -> Names.same(algorithm.id(), name));
        if (!isAlgorithm && Names.closest(name, controls).isPresent()) {
            Control control = Names.choose("control", name, Control.values());
            int number = Algorithm.values().length + controls.indexOf(control.id());
            return new QualityTarget(
                    new AlgorithmInfo(control.id(), control.title(), number, false, false),
                    "control",
                    control::open,
                    List.of());
        }
        Algorithm algorithm = Algorithm.named(name);
        DigestProvider provider = Providers.offering(algorithm).get(0);
        return new QualityTarget(Cell.infoOf(algorithm), provider.name(), () -> provider.open(algorithm), List.of());
    }
}
