package hashbench.usercode;

import java.util.List;
import java.util.stream.Stream;

/**
 * The benchmarks of one side, in parts that each have their own class path.
 *
 * @param notes what its reader should know
 */
public record Suite(List<Benchmarks> parts, List<String> notes) {
    public static Suite of(Benchmarks only) {
        return new Suite(List.of(only), List.of());
    }

    public Suite and(Suite other) {
        return new Suite(
                Stream.concat(parts.stream(), other.parts.stream()).toList(),
                Stream.concat(notes.stream(), other.notes.stream()).toList());
    }
}
