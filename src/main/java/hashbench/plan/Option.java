package hashbench.plan;

import hashbench.support.BadInputException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One row of the {@link OptionTable}.
 *
 * @param names the one that is stored and named in messages comes last
 * @param label stands for its value in the help
 * @param fallback what is read if it is not given; empty if it has no fixed default
 * @param parser gets the option's name and its values, and knows its limit
 */
public record Option<T>(
        List<String> names,
        Use use,
        String label,
        String help,

        String fallback,
        BiFunction<String, List<String>, T> parser) {
    /** How its values are written. */
    public enum Use {
        SWITCH,
        ONCE,
        /** With commas, or by repeating the option. */
        LIST,
        /** Repeated for more, as with {@code NAME=VALUE}. Commas mean nothing. */
        REPEATED
    }

    public static Option<Boolean> flag(String usage, String help) {
        return of(usage, Use.SWITCH, help, (option, none) -> true);
    }

    public static <T> Option<T> once(String usage, String help, BiFunction<String, String, T> parser) {
        return of(usage, Use.ONCE, help, (option, values) -> parser.apply(option, values.get(0)));
    }

    public static <T> Option<T> list(String usage, String help, BiFunction<String, List<String>, T> parser) {
        return of(
                usage,
                Use.LIST,
                help,
                (option, values) -> parser.apply(
                        option,
                        values.stream()
                                .flatMap(text -> OptionValues.split(option, text).stream())
                                .toList()));
    }

    /** {@code example} is a right value, for the message. */
    static Option<List<Named>> named(String usage, String help, String example) {
        return repeated(usage, help, (option, values) -> Named.all(option, values, example));
    }

    static <T> Option<T> repeated(String usage, String help, BiFunction<String, List<String>, T> parser) {
        return of(usage, Use.REPEATED, help, parser);
    }

    /** {@code usage} is as in {@code -a --algorithms NAMES}. */
    private static <T> Option<T> of(String usage, Use use, String help, BiFunction<String, List<String>, T> parser) {
        List<String> words = List.of(usage.split(" "));
        return new Option<>(
                words.stream().filter(word -> word.startsWith("-")).toList(),
                use,
                words.get(words.size() - 1),
                help,
                "",
                parser);
    }

    Option<T> helping(String newHelp) {
        return new Option<>(names, use, label, newHelp, fallback, parser);
    }

    /** The help names it too, unless it has its own words for it. */
    public Option<T> orElse(String newFallback) {
        String told = help.contains("Default: ") ? help : help + " Default: " + newFallback + ".";
        return new Option<>(names, use, label, told, newFallback, parser);
    }

    public String name() {
        return names.get(names.size() - 1);
    }

    public boolean isIn(Request request) {
        return request.options().containsKey(name());
    }

    /** The items of a list, as they were typed. */
    List<String> items(Request request) {
        return request.options().getOrDefault(name(), List.of()).stream()
                .flatMap(text -> OptionValues.split(name(), text).stream())
                .toList();
    }

    /** Its value, if it was given. */
    public Optional<T> find(Request request) {
        return isIn(request) ? Optional.of(get(request)) : Optional.empty();
    }

    /** Its value, or that of its fallback. */
    public T get(Request request) {
        return blaming(() -> parser.apply(name(), request.options().getOrDefault(name(), List.of(fallback))));
    }

    /** Marks any refusal of the step as this option's fault, so that a study file can name the line. */
    public <R> R blaming(Supplier<R> step) {
        try {
            return step.get();
        } catch (BadInputException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
    }

    /** {@code others} are at fault together with this one. */
    public BadInputException refusal(String message, Option<?>... others) {
        return new BadInputException(
                message,
                Stream.concat(Stream.of(this), Stream.of(others))
                        .map(Option::name)
                        .toList());
    }
}
