package hashbench.support;

import java.io.File;
import java.util.regex.Pattern;

/** Takes the folders out of paths on Unix or Windows, since they may name the user. */
final class Folders {
    /** A name may hold spaces, commas and apostrophes, though not at its ends. */
    private static final String NAME = "[^\\s/\\\\:;,=\"'](?:[^/\\\\:;=\"\\n]{0,100}[^\\s/\\\\:;,=\"'])?";

    private static final String START = "(?<![\\w./\\\\])(?:[A-Za-z]:|~|\\.{1,2})?[/\\\\]++";
    private static final Pattern FOLDERS = Pattern.compile(START + "(?:" + NAME + "[/\\\\]++)++");

    /** Anyone's home folder, whose own last name is the user's. */
    private static final Pattern HOME =
            Pattern.compile("(?<![\\w./\\\\])(?:[A-Za-z]:)?[/\\\\]++(?:home|Users)[/\\\\]++(?:" + NAME
                    + "(?=[/\\\\])|[^\\s/\\\\:;,=\"']++)");

    /** A drive, a share or a home; or else the first name of a Unix path. */
    private static final Pattern ROOT = Pattern.compile(
            "(?<![\\w./\\\\])(?:[A-Za-z]:(?:/(?!/)|\\\\)|\\\\\\\\\\w[\\w.-]*\\\\|~/|(?:(?<=file:)//)?(/[\\w-]{1,50})/)");

    private static final Pattern USUAL_ROOT =
            Pattern.compile("/(home|Users|root|tmp|var|mnt|media|srv|opt|scratch|private|Volumes)");

    private Folders() {}

    /** Cuts every path in the text down to its last name. */
    static String cutFrom(String text) {
        return FOLDERS.matcher(withoutHome(text)).replaceAll("");
    }

    /** The same for every user. */
    static String withoutHome(String text) {
        String home = System.getProperty("user.home", "");
        String homeless =
                home.length() > 1 ? text.replaceAll("(?<![\\w.])" + Pattern.quote(home) + "(?![\\w-])", "~") : text;
        return HOME.matcher(homeless).replaceAll("~");
    }

    /** Whether it has the path of a file, and not only something like one, such as the route {@code /api/users}. */
    static boolean areIn(String text) {
        return !withoutHome(text).equals(text)
                || ROOT.matcher(text)
                        .results()
                        .anyMatch(root -> root.group(1) == null
                                || USUAL_ROOT.matcher(root.group(1)).matches()
                                || new File(root.group(1)).isDirectory());
    }
}
