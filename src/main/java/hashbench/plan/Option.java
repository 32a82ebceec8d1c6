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
        Scope scope,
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

    /** Where it may be set. */
    public enum Scope {
        EVERYWHERE,
        COMMAND_LINE,
        STUDIES
    }

    public static Option<Boolean> flag(String name, String help) {
        return of(name, Use.SWITCH, "", help, (option, none) -> true);
    }

    public static <T> Option<T> once(String name, String label, String help, BiFunction<String, String, T> parser) {
        return of(name, Use.ONCE, label, help, (option, values) -> parser.apply(option, values.get(0)));
    }

    public static <T> Option<T> list(
            String name, String label, String help, BiFunction<String, List<String>, T> parser) {
        return of(
                name,
                Use.LIST,
                label,
                help,
                (option, values) -> parser.apply(
                        option,
                        values.stream()
                                .flatMap(text -> OptionValues.split(option, text).stream())
                                .toList()));
    }

    /** {@code example} is a right value, for the message. */
    static Option<List<Named>> named(String name, String label, String help, String example) {
        return repeated(name, label, help, (option, values) -> Named.all(option, values, example));
    }

    static <T> Option<T> repeated(String name, String label, String help, BiFunction<String, List<String>, T> parser) {
        return of(name, Use.REPEATED, label, help, parser);
    }

    private static <T> Option<T> of(
            String name, Use use, String label, String help, BiFunction<String, List<String>, T> parser) {
        return new Option<>(List.of(name), use, label, help, Scope.EVERYWHERE, "", parser);
    }

    public Option<T> alias(String shortName) {
        return new Option<>(List.of(shortName, name()), use, label, help, scope, fallback, parser);
    }

    Option<T> helping(String newHelp) {
        return new Option<>(names, use, label, newHelp, scope, fallback, parser);
    }

    public Option<T> only(Scope newScope) {
        return new Option<>(names, use, label, help, newScope, fallback, parser);
    }

    public Option<T> orElse(String newFallback) {
        return new Option<>(names, use, label, help, scope, newFallback, parser);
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
