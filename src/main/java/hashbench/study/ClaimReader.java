package hashbench.study;

import hashbench.study.yaml.Field;
import hashbench.study.yaml.Form;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one entry of {@code claims}. */
final class ClaimReader {
    private static final List<String> CRITERION_KEYS =
            List.of("metric", "of", "over", "above", "below", "about", "within", "needs");
    private static final List<String> OTHER_KEYS =
            List.of("id", "says", "source", "explains", "ask", "because", "otherwise", "untestable");
    private static final double USUAL_TOLERANCE = 0.2;

    private ClaimReader() {}

    static Claim read(Field field) {
        Form form = field.form(
                Stream.concat(OTHER_KEYS.stream(), CRITERION_KEYS.stream()).toList());
        Optional<String> untestable = form.text("untestable");
        Optional<Criterion> criterion = untestable.isPresent() ? Optional.empty() : Optional.of(criterion(form));
        if (untestable.isPresent()) {
            Stream.concat(CRITERION_KEYS.stream(), Stream.of("ask", "because", "otherwise"))
                    .filter(key -> form.find(key).isPresent())
                    .findFirst()
                    .ifPresent(key -> {
                        throw form.get(key)
                                .refusal("an untestable claim has no `" + key + ":`. Leave out one of the two.");
                    });
        }
        boolean ratio = criterion.flatMap(Criterion::over).isPresent();
        return new Claim(
                form.get("id").id(),
                form.get("says").text(),
                form.text("ask"),
                form.find("because")
                        .map(text -> withBlanks(
                                text,
                                ratio ? List.of("{value}", "{of}", "{over}", "{difference}") : List.of("{value}"))),
                untestable.or(() -> form.find("otherwise").map(text -> withBlanks(text, List.of()))),
                form.text("source"),
                form.text("explains"),
                criterion,
                field.place());
    }

    private static String withBlanks(Field field, List<String> blanks) {
        Pattern.compile("\\{\\w+}").matcher(field.text()).results().forEach(blank -> {
            if (!blanks.contains(blank.group())) {
                throw field.refusal(blank.group() + " cannot be filled in here. "
                        + (blanks.isEmpty() ? "Leave it out." : "Use " + String.join(", ", blanks) + "."));
            }
        });
        return field.text();
    }

    private static Criterion criterion(Form form) {
        Quantity quantity = FigureReader.quantity(form.get("metric"));
        Optional<Selector> over = form.find("over").map(FigureReader::selector);
        if (over.isPresent() && !quantity.timed()) {
            throw form.get("over")
                    .refusal("a ratio needs a timed metric. Bound the value of " + quantity.id() + " instead.");
        }
        return new Criterion(
                quantity,
                FigureReader.selector(form.get("of")),
                over,
                bounds(form),
                form.find("needs").map(need -> need.choice("need", List.of(Need.values()), Need::id)));
    }

    private static Bounds bounds(Form form) {
        Optional<Double> above = form.find("above").map(Field::number);
        Optional<Double> below = form.find("below").map(Field::number);
        Optional<Double> about = form.find("about").map(Field::number);
        if (about.isPresent() == (above.isPresent() || below.isPresent())
                || (about.isEmpty() && form.find("within").isPresent())) {
            throw form.whole()
                    .refusal("this claim needs either `about:` and perhaps `within:`, or `above:`, `below:` or both.");
        }
        double tolerance = form.find("within").map(Field::percentage).orElse(USUAL_TOLERANCE);
        Bounds bounds = about.isPresent()
                ? new Bounds(about.get() * (1 - tolerance), about.get() * (1 + tolerance), about)
                : new Bounds(above.orElse(Double.NEGATIVE_INFINITY), below.orElse(Double.POSITIVE_INFINITY), about);
        if (bounds.low() >= bounds.high()) {
            throw form.whole().refusal("no figure can lie within this claim's bounds. Widen them.");
        }
        return bounds;
    }
}
