package hashbench.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the user asked for, as typed: each option's name, such as {@code --sizes}, with its values. A switch has none. {@link Planner} makes sense of it. */
public record Request(Map<String, List<String>> options) {
    public static final Request NOTHING = new Request(Map.of());

    public Request with(Option<?> option, String... values) {
        return and(new Request(Map.of(option.name(), List.of(values))));
    }

    /** The other's values win. */
    public Request and(Request other) {
        Map<String, List<String>> all = new LinkedHashMap<>(options);
        all.putAll(other.options);
        return new Request(all);
    }

    public Request without(Option<?>... unwanted) {
        Map<String, List<String>> rest = new LinkedHashMap<>(options);
        Stream.of(unwanted).map(Option::name).forEach(rest::remove);
        return new Request(rest);
    }
}
