package hashbench.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps the user's folders, and with them their name, out of results, because people share those. */
final class Privacy {
    /** The folders of an absolute path, on Unix or Windows. */
    private static final Pattern FOLDERS =
            Pattern.compile("(?<![\\w./\\\\])(?:[A-Za-z]:|~|\\.{1,2})?[/\\\\]+(?:[^\\s/\\\\:;,=\"']+[/\\\\]+)+");

    private static final List<String> OPTIONS_WITH_NAMED_PATH = List.of("--jvm", "--library");

    private Privacy() {}

    /** Cuts every path in the text down to its last name. */
    static String scrub(String text) {
        String home = System.getProperty("user.home", "");
        // The home folder first: it may hold spaces, and its own last name is the user's.
        String homeless = home.length() > 1
                ? text.replaceAll(Pattern.quote(home) + "(?!\\w)", Matcher.quoteReplacement("/home/~"))
                : text;
        return FOLDERS.matcher(homeless).replaceAll("");
    }

    /** A flag as a fork saw it. The values of properties are dropped: injected ones may hold a proxy's password. */
    static String scrubFlag(String flag) {
        return flag.startsWith("-D") ? flag.replaceFirst("(?s)=.*", "=...") : scrub(flag);
    }

    /** The request as the arguments of {@code run}. */
    static List<String> command(Request request) {
        List<String> arguments = new ArrayList<>();
        request.options().forEach((option, values) -> {
            if (values.isEmpty()) {
                arguments.add(option);
            }
            values.forEach(value -> arguments.addAll(List.of(option, scrubValue(option, value))));
        });
        return arguments;
    }

    private static String scrubValue(String option, String value) {
        if (option.equals("--input")) {
            return lastName(value);
        }
        int name = value.indexOf('=') + 1;
        return OPTIONS_WITH_NAMED_PATH.contains(option)
                ? value.substring(0, name) + lastName(value.substring(name))
                : scrub(value);
    }

    private static String lastName(String path) {
        return path.replaceFirst("[/\\\\]+$", "").replaceFirst("(?s).*[/\\\\]", "");
    }
}
