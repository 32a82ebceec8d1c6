package hashbench.measure;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the user asked {@code run} for, as typed: each option's name, such as {@code --sizes}, with its values. A switch
 * has no values. {@link Planner} makes sense of it.
 */
public record Request(Map<String, List<String>> options) {
    boolean has(String option) {
        return options.containsKey(option);
    }

    List<String> all(String option) {
        return options.getOrDefault(option, List.of());
    }

    Optional<String> one(String option) {
        return all(option).stream().findFirst();
    }

    /** The items of an option that takes commas, and may be repeated. */
    List<String> items(String option, String fallback) {
        return (has(option) ? all(option) : List.of(fallback))
                .stream()
                        .flatMap(text -> Quantities.split(option, text).stream())
                        .toList();
    }
}
