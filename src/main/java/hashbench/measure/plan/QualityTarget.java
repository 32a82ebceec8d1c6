package hashbench.measure.plan;

import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Hasher;
import hashbench.digest.Providers;
import hashbench.measure.Names;
import hashbench.quality.Control;
import hashbench.result.Setup.AlgorithmInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A hash or a weak control whose quality is to be checked. */
public record QualityTarget(AlgorithmInfo info, String provider, Supplier<Hasher> hashers) {

    static List<QualityTarget> all(List<String> names) {
        return names.stream()
                .flatMap(name -> name.equalsIgnoreCase("all")
                        ? Stream.of(Algorithm.values()).map(Algorithm::id)
                        : Stream.of(name))
                .map(QualityTarget::named)
                .collect(Collectors.toMap(QualityTarget::info, one -> one, (first, twin) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .toList();
    }

    private static QualityTarget named(String name) {
        List<String> controls = Stream.of(Control.values()).map(Control::id).toList();
        if (Names.closest(name, controls).isPresent()) {
            Control control = Names.choose("control", name, List.of(Control.values()), Control::id);
            int number = Algorithm.values().length + controls.indexOf(control.id());
            return new QualityTarget(
                    new AlgorithmInfo(control.id(), control.title(), number, false), "control", control::open);
        }
        Algorithm algorithm = Names.algorithm(name);
        DigestProvider provider = Providers.offering(algorithm).get(0);
        return new QualityTarget(Cell.infoOf(algorithm), provider.name(), () -> provider.open(algorithm));
    }
}
