package hashbench.study;

import hashbench.result.Axis;
import hashbench.result.JmhRow;
import hashbench.result.Metric;
import hashbench.study.Exhibit.Layout;
import hashbench.study.yaml.Field;
import hashbench.study.yaml.Form;
import hashbench.support.Sizes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the entries of {@code published} and {@code views}, and the selectors and metrics that claims have too. */
final class FigureReader {
    private static final List<String> COUNTS = List.of(Axis.THREADS, Axis.PROCESSES, Axis.LOOPS);
    private static final Map<String, Double> NANOS = Map.of("ns", 1.0, "us", 1e3, "µs", 1e3, "ms", 1e6, "s", 1e9);

    /** Holds the parameters of a benchmark, whose names may be any. */
    private static final String PARAM = "param";

    private FigureReader() {}

    static Quantity quantity(Field field) {
        return field.choice("metric", Quantity.ALL, Quantity::id);
    }

    static Selector selector(Field field) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        field.form(Stream.concat(Selector.AXES.stream(), Stream.of(JmhRow.BENCHMARK, JmhRow.MODE, PARAM))
                        .toList())
                .fields()
                .forEach((axis, list) -> {
                    if (axis.equals(PARAM)) {
                        list.entries().forEach((name, own) -> values.put(name.text(), own.texts()));
                    } else {
                        values.put(
                                axis,
                                list.items().stream()
                                        .map(item -> value(axis, item))
                                        .toList());
                    }
                });
        return new Selector(values);
    }

    private static String axis(Field field) {
        return field.choice("axis", Selector.AXES, name -> name);
    }

    private static String value(String axis, Field field) {
        if (COUNTS.contains(axis) && !field.text().matches("[\\d_]+|" + Selector.CORES)) {
            throw field.refusal(
                    axis + " takes whole numbers, or " + Selector.CORES + ", and not '" + field.text() + "'.");
        }
        return axis.equals(Axis.SIZE) ? Long.toString(field.read(Sizes::parse)) : field.text();
    }

    /** One figure, or with {@code by} one for each value of that axis. */
    static List<Published> published(Field field) {
        Form form = field.form(List.of("source", "metric", "unit", "cells", "value", "repeats", "by", "values"));
        String source = form.get("source").text();
        Quantity quantity = quantity(form.get("metric"));
        double factor = factor(form, quantity);
        Selector cells = form.find("cells").map(FigureReader::selector).orElse(Selector.ALL);
        if (form.find("by").isEmpty() && form.find("values").isEmpty()) {
            List<Double> repeats = form.items("repeats").stream()
                    .map(repeat -> repeat.number() * factor)
                    .toList();
            return List.of(
                    new Published(source, quantity, cells, form.get("value").number() * factor, repeats));
        }
        if (form.find("value").or(() -> form.find("repeats")).isPresent()) {
            throw field.refusal("give either `value:` and perhaps `repeats:`, or `by:` and `values:`.");
        }
        String axis = axis(form.get("by"));
        return form.get("values").entries().entrySet().stream()
                .map(entry -> new Published(
                        source,
                        quantity,
                        cells.with(axis, value(axis, entry.getKey())),
                        entry.getValue().number() * factor,
                        List.of()))
                .toList();
    }

    /** A time must say its unit, because no paper prints nanoseconds by default. */
    private static double factor(Form form, Quantity quantity) {
        Map<String, Double> units =
                quantity.unit().equals(Metric.TIME.unit()) ? new TreeMap<>(NANOS) : Map.of(quantity.unit(), 1.0);
        if (units.size() == 1 && form.find("unit").isEmpty()) {
            return 1;
        }
        return form.get("unit")
                .choice("unit", List.copyOf(units.entrySet()), Map.Entry::getKey)
                .getValue();
    }

    static Exhibit exhibit(Field field) {
        Form form = field.form(List.of("title", "show", "metric", "cells", "rows", "note", "folded"));
        List<Layout> layouts = form.get("show").items().stream()
                .map(item -> item.choice("view", List.of(Layout.values()), Layout::id))
                .toList();
        List<String> rows = form.items("rows").stream().map(FigureReader::axis).toList();
        if (layouts.contains(Layout.LINES)
                && !(rows.size() == 1 && (rows.contains(Axis.SIZE) || COUNTS.containsAll(rows)))) {
            throw form.get("show")
                    .refusal("lines run along numbers. Add `rows:` with size, threads, processes or loops.");
        }
        boolean needsMetric = !List.of(Layout.TURNS, Layout.QUALITY).containsAll(layouts);
        return new Exhibit(
                form.get("title").text(),
                layouts,
                (needsMetric ? form.get("metric").items() : form.items("metric"))
                        .stream().map(FigureReader::quantity).toList(),
                form.find("cells").map(FigureReader::selector).orElse(Selector.ALL),
                rows,
                form.text("note"),
                form.find("folded").map(Field::flag).orElse(false),
                field.place());
    }
}
