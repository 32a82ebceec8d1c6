package hashbench.host;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps the user's folders, and with them their name, out of results, because people share those. */
public final class Privacy {
    /** The folders of an absolute path, on Unix or Windows. */
    private static final Pattern FOLDERS =
            Pattern.compile("(?<![\\w./\\\\])(?:[A-Za-z]:|~|\\.{1,2})?[/\\\\]+(?:[^\\s/\\\\:;,=\"']+[/\\\\]+)+");

    private Privacy() {}

    /** Cuts every path in the text down to its last name. */
    public static String scrub(String text) {
        String home = System.getProperty("user.home", "");
        // The home folder first: it may hold spaces, and its own last name is the user's.
        String homeless = home.length() > 1
                ? text.replaceAll(Pattern.quote(home) + "(?!\\w)", Matcher.quoteReplacement("/home/~"))
                : text;
        return FOLDERS.matcher(homeless).replaceAll("");
    }

    /** A flag as a fork saw it. The values of properties are dropped: injected ones may hold a proxy's password. */
    public static String scrubFlag(String flag) {
        return flag.startsWith("-D") ? flag.replaceFirst("(?s)=.*", "=...") : scrub(flag);
    }

    /** Of a path on Unix or Windows. */
    public static String lastName(String path) {
        return path.replaceFirst("[/\\\\]+$", "").replaceFirst("(?s).*[/\\\\]", "");
    }
}
