package hashbench.report.grid;

import hashbench.report.document.Numbers;
import hashbench.report.document.Words;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.result.Sizes;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Tells a grid what its cells are, and what to call them. */
public interface Legend<T> {
    Key key(T cell);

    /** The cell's values on these axes, in words. */
    String name(T cell, List<String> axes);

    /** What stands above such names. */
    default String heading(List<String> axes) {
        return switch (axes.size() == 1 ? axes.get(0) : "") {
            case "" -> "What was measured";
            case Axis.JVM -> "JVM";
            case Axis.JVM_ARGS -> "JVM setting";
            default -> Words.capitalised(axes.get(0));
        };
    }

    /** How the numbers of an axis read in a chart. */
    default String tick(String axis, double value) {
        return axis.equals(Axis.SIZE) ? Sizes.format((long) value) : Numbers.tick(value);
    }

    /** The number of its algorithm's colour, if it is a hash. */
    default OptionalInt colour(T cell) {
        return OptionalInt.empty();
    }

    /** Our own forks, if it has any. */
    default Optional<Sample> sample(T cell) {
        return Optional.empty();
    }

    /** What a chart must say of the cells that it shows, so that it can stand alone on a slide. */
    String caption(Grid<T> shown);

    /** What its short names stand for. Every chart has these, and a page's tables have each once. */
    default List<String> notes(Grid<T> shown) {
        return List.of();
    }
}
