package hashbench.support;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Keeps secrets and the user's folders out of results, because people share those. What tells cells apart stays readable. */
public final class Privacy {
    /** Stands where something was left out. */
    public static final String HIDDEN = Secrets.HIDDEN;

    /** An agent's options and a command to run may hold anything. */
    private static final Pattern OPEN_ENDED =
            Pattern.compile("(?s)(-D[^=]*|-(?:javaagent|agentlib|agentpath):[^=]*|-XX:On\\w*Error)=(.*)");

    private static final Pattern PERSONAL =
            Pattern.compile(".*\\b(user(name)?|login|account|email|host(name)?s?)\\b.*");

    /** Replacing anything shorter would spoil more than it hides. */
    private static final int SHORTEST_SECRET = 4;

    private static final int FULL_PRINT = 8;

    private Privacy() {}

    /** Any text, such as an exception's message. */
    public static String text(String text) {
        return Folders.cutFrom(Secrets.hideIn(text));
    }

    /** The same where some secrets are known, which the text may quote. */
    public static String text(String text, List<String> secrets) {
        String shown = text;
        for (String secret : secrets) {
            shown = shown.replace(secret, HIDDEN);
        }
        return text(shown);
    }

    /** What a JVM printed. Some flags make it list its properties, and with them the user's name. */
    public static String printout(String text, List<String> secrets) {
        return text(text, secrets).replaceAll("(user\\.name ?= ?).*", "$1" + HIDDEN);
    }

    /** A JVM's flag. Its set has a name of its own, so a value is shown only if it is plainly harmless. */
    public static String flag(String flag) {
        Matcher parts = OPEN_ENDED.matcher(flag);
        if (!parts.matches()) {
            return text(flag);
        }
        String name = parts.group(1).replaceFirst("^-D", "");
        String value = parts.group(2);
        boolean harmless = Secrets.isTrivial(value)
                || (flag.startsWith("-D")
                        && Secrets.isPlain(value)
                        && !Secrets.isNamedOne(name, value)
                        && !PERSONAL.matcher(Secrets.wordsOf(name)).matches());
        return text(parts.group(1)) + "=" + (harmless ? value : HIDDEN);
    }

    /** The value of a parameter. A path gets a print of its folders, so that two files of one name are not taken for the same. */
    public static String value(String name, String value) {
        String shown = Secrets.isNamedOne(name, value) ? HIDDEN : Secrets.hideIn(value);
        return Folders.areIn(shown) ? Folders.cutFrom(shown) + "#" + print(Folders.withoutHome(shown), 4) : shown;
    }

    /**
     * How each of the values is shown. A print would let a password be guessed, so only those that would look alike get one, and the
     * shortest that tells them apart.
     */
    public static Map<String, String> apart(Stream<String> values, UnaryOperator<String> show) {
        Map<String, String> shown = new HashMap<>();
        values.distinct().collect(Collectors.groupingBy(show)).forEach((look, alike) -> {
            int digits = IntStream.range(alike.size() == 1 ? FULL_PRINT : 1, FULL_PRINT)
                    .filter(length -> alike.stream()
                                    .map(one -> print(one, length))
                                    .distinct()
                                    .count()
                            == alike.size())
                    .findFirst()
                    .orElse(FULL_PRINT);
            alike.forEach(one ->
                    shown.put(one, alike.size() == 1 || one.equals(look) ? look : look + "#" + print(one, digits)));
        });
        return shown;
    }

    /** Short, and the same on every machine for the same text. */
    public static String fingerprint(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }

    private static String print(String text, int digits) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits((int) checksum.getValue()).substring(0, digits);
    }

    /** The secrets that a fork with these flags and parameters is given, the longest first. It also has our environment. */
    public static List<String> secretsOf(List<String> flags, Map<String, String> parameters) {
        Map<String, String> variables = new HashMap<>(System.getenv());
        // That is the working folder, and no password.
        variables.remove("PWD");
        Stream<String> injected = variables.values().stream()
                .filter(value -> value.contains("-D"))
                .flatMap(value -> Stream.of(value.split("\\s+")));
        return Stream.concat(
                        Stream.concat(flags.stream(), injected).flatMap(Privacy::secretsOf),
                        Stream.concat(parameters.entrySet().stream(), variables.entrySet().stream())
                                .flatMap(one -> secretsOf(one.getKey(), one.getValue())))
                // That of a URL is a user and a password.
                .flatMap(secret -> Stream.of(secret, secret.replaceFirst("^[^:]*:", "")))
                .filter(secret -> secret.length() >= SHORTEST_SECRET)
                .distinct()
                .sorted(Comparator.comparingInt(secret -> -secret.length()))
                .toList();
    }

    private static Stream<String> secretsOf(String flag) {
        Matcher parts = OPEN_ENDED.matcher(flag);
        if (!parts.matches()) {
            return Secrets.in(flag).stream();
        }
        String value = parts.group(2);
        return Stream.concat(
                secretsOf(parts.group(1).replaceFirst("^-D", ""), value),
                Stream.of(value).filter(any -> !Secrets.isPlain(value) && !Folders.areIn(value)));
    }

    private static Stream<String> secretsOf(String name, String value) {
        return Stream.concat(
                Stream.of(value).filter(any -> Secrets.isNamedOne(name, value)), Secrets.in(value).stream());
    }

    /** Of a path on Unix or Windows. */
    public static String lastName(String path) {
        return Folders.withoutHome(path).replaceFirst("[/\\\\]+$", "").replaceFirst("(?s).*[/\\\\]", "");
    }
}
