package hashbench.support;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds what a typed name means, whatever its case and punctuation, or says what it may have meant. */
public final class Names {
    private static final int MAX_TYPOS = 2;

    private Names() {}

    /** The choice that was named. {@code what} is the word for one choice, for the message. */
    public static <T> T choose(String what, String typed, List<T> choices, Function<T, String> name) {
        return choices.stream()
                .filter(choice -> name.apply(choice).equals(typed))
                .findFirst()
                .or(() -> choices.stream()
                        .filter(choice -> plain(name.apply(choice)).equals(plain(typed)))
                        .findFirst())
                .orElseThrow(
                        () -> refusal(what, typed, choices.stream().map(name).toList()));
    }

    private static BadInputException refusal(String what, String typed, List<String> names) {
        List<String> longer = names.stream()
                .filter(name -> plain(name).startsWith(plain(typed)))
                .toList();
        if (longer.size() > 1 && !plain(typed).isEmpty()) {
            return new BadInputException(
                    "the " + what + " '" + typed + "' is ambiguous. Did you mean " + String.join(" or ", longer) + "?");
        }
        String guess =
                closest(typed, names).map(name -> " Did you mean " + name + "?").orElse("");
        return new BadInputException(
                "unknown " + what + " '" + typed + "'." + guess + " Choose from: " + String.join(", ", names) + ".");
    }

    public static <T extends Keyword> T choose(String what, String typed, T[] choices) {
        return choose(what, typed, List.of(choices), Keyword::id);
    }

    /** The name that is a typo or two away, or that the typed text begins. */
    public static Optional<String> closest(String typed, List<String> names) {
        Function<String, Integer> typos = name -> new DamerauLevenshteinDistance().apply(plain(name), plain(typed));
        int length = plain(typed).length();
        return names.stream()
                .filter(name -> typos.apply(name) <= Math.min(MAX_TYPOS, length / 2)
                        || (length >= 3 && plain(name).startsWith(plain(typed))))
                .min(Comparator.comparing(typos));
    }

    /** The first of several that want one name keeps it, and the others get their numbers. */
    public static String numbered(String name, int number) {
        return number == 1 ? name : name + "-" + number;
    }

    /** Of a method's full name, only its class and itself. */
    public static String withoutPackage(String method) {
        return method.substring(method.lastIndexOf('.', method.lastIndexOf('.') - 1) + 1);
    }

    /** Whether two names differ only in case and punctuation. */
    public static boolean same(String one, String other) {
        return plain(one).equals(plain(other));
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    }
}
