package hashbench.support;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds passwords and the like, by what they are called and by how they look. */
final class Secrets {
    static final String HIDDEN = "***";

    private static final Pattern NAME = Pattern.compile(".*(pass(word|wd|phrase|code)|secret|credential|apikey).*"
            + "|(.* )?(pass|pw|pwd|pin|otp|creds?|\\w*tokens?|auth|authorization|cookie|jwt|signature|sig|sas"
            + "|(api|access|private|licen[cs]e|account|master|signing|encryption|session) key)( .*)?");

    /** With such a last word, a name only says something about a secret, as {@code passwordLength} does. */
    private static final Pattern ABOUT = Pattern.compile(
            ".* (size|length|len|count|bits|bytes|rounds|type|mode|kind|algorithm|format|scheme|encoder|enabled|timeout)");

    /** Too little to be a secret, under any name. */
    private static final Pattern TRIVIAL = Pattern.compile("(?i)|true|false|null|none|\\d{1,3}|\\*\\*\\*(#\\w*)?\\W*");

    /** Words, numbers with their units, and short codes such as {@code v2}, with punctuation between them. */
    private static final Pattern PLAIN = Pattern.compile(
            "[+-]?(?:(?:\\p{Alpha}{1,30}|\\d{1,12}\\p{Alpha}{0,3}|\\p{Alpha}{1,3}\\d{1,4})(?:[.,:_-]|%?$)){0,12}");

    private static final String VALUE = "(\"[^\"]{1,300}\"|'[^']{1,300}'|[^\\s&;,\"']{1,300})";
    private static final Pattern ASSIGNED =
            Pattern.compile("(?<![\\w.-])([\\w.-]{1,80})[\"']?\\s?[=:]\\s?(?=" + VALUE + ")");

    /** What follows such a word is a secret, unless it is a plain word too. */
    private static final Pattern ANNOUNCED =
            Pattern.compile("(?i)\\b(?:bearer|basic|password|passphrase|secret|token|key)(?: is| was)? " + VALUE);

    /** In each, the first group is the secret. */
    private static final List<Pattern> SHAPES = Stream.of(
                    // The user and password of a URL; then the same without a scheme, or as Oracle writes it.
                    "://([^\\s/@:]{0,300}:(?!\\d+/)\\S{0,300}|[^\\s/@]{1,300})@",
                    "\\w[:/]([^\\s/:@]{1,300})@[\\w(\\[/]",
                    "\\b((?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|sk[-_]|AKIA|ASIA|AIza|eyJ|hf_)[\\w.-]{12,})",
                    "(?s)PRIVATE KEY-----(.+)",
                    // Letters of both cases, with digits strewn among them. A digest in hex has one case.
                    "(?<!\\p{Alnum})(?=\\p{Alnum}*\\p{Lower})(?=\\p{Alnum}*\\p{Upper})(?=(?:\\p{Alpha}*+\\d++){3})(\\p{Alnum}{20,})")
            .map(Pattern::compile)
            .toList();

    private Secrets() {}

    /** Whether a value is a secret because of its name. A bare "key" may be that of a map. */
    static boolean isNamedOne(String name, String value) {
        String words = wordsOf(name);
        return !isTrivial(value)
                && ((NAME.matcher(words).matches() && !ABOUT.matcher(words).matches())
                        || (words.matches("(.* )?key") && !isPlain(value)));
    }

    /** {@code db.apiKey2} gives {@code db api key}. */
    static String wordsOf(String name) {
        return name.replaceAll("(?<=\\p{Lower})(?=\\p{Upper})|\\P{Alpha}+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    static boolean isTrivial(String value) {
        return TRIVIAL.matcher(value).matches();
    }

    static boolean isPlain(String value) {
        return PLAIN.matcher(value).matches();
    }

    /** The secrets that a text shows. */
    static List<String> in(String text) {
        return placesIn(text)
                .map(place -> text.substring(place.start(), place.end()))
                .toList();
    }

    static String hideIn(String text) {
        StringBuilder shown = new StringBuilder();
        int done = 0;
        for (Place place :
                placesIn(text).sorted(Comparator.comparingInt(Place::start)).toList()) {
            if (place.start() >= done) {
                shown.append(text, done, place.start()).append(HIDDEN);
            }
            done = Math.max(done, place.end());
        }
        return shown.append(text, done, text.length()).toString();
    }

    private record Place(int start, int end) {
        Place(MatchResult found, int group) {
            this(found.start(group), found.end(group));
        }
    }

    private static Stream<Place> placesIn(String text) {
        return Stream.of(
                        ASSIGNED.matcher(text)
                                .results()
                                .filter(found -> isNamedOne(found.group(1), found.group(2)))
                                .map(found -> new Place(found, 2)),
                        ANNOUNCED
                                .matcher(text)
                                .results()
                                .filter(found -> !isPlain(found.group(1).replaceFirst("[:)]+$", "")))
                                .map(found -> new Place(found, 1)),
                        SHAPES.stream()
                                .flatMap(shape -> shape.matcher(text).results())
                                .map(found -> new Place(found, 1)))
                .flatMap(places -> places)
                .filter(place -> !isTrivial(text.substring(place.start(), place.end())));
    }
}
