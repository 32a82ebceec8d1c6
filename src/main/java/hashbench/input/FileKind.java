package hashbench.input;

import hashbench.result.ResultFile;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What a search does with a file, going by its name and its neighbours. Folders and ZIPs share these rules. */
enum FileKind {
    RESULT,
    ZIP,
    JAVA,
    OTHER;

    /** What a search is for. {@code exists} tells whether there is a file at another place. */
    interface Search {
        FileKind kindOf(String place, Predicate<String> exists);
    }

    static final Search FOR_RESULTS = FileKind::of;
    static final Search FOR_JAVA = (place, exists) ->
            isZip(place) ? ZIP : place.toLowerCase(Locale.ROOT).endsWith(".java") ? JAVA : OTHER;

    private static final Pattern CANDIDATE = Pattern.compile("(?is).*\\.(json|csv|scsv|text)");

    /** Beside a {@code result.json}, these hold nothing that it does not. */
    static final Pattern DERIVED = Pattern.compile(
            "((summary|samples|verdicts|marks|findings|ratios)(-\\d+)?\\.csv)|(jmh(-\\d+)?\\.json)|((report|worksheet)(-\\d+)?\\.(html|md))|((tables|figures)(-\\d+)?\\.tex)|((Naive|My)Sha256|Solution)\\.java");

    private static FileKind of(String place, Predicate<String> exists) {
        if (isZip(place)) {
            return ZIP;
        }
        String folder = Found.folderOf(place);
        boolean derived =
                (DERIVED.matcher(place.substring(folder.length())).matches() && exists.test(folder + ResultFile.NAME))
                        || (folder.endsWith("/charts/")
                                && exists.test(place.replaceFirst("(-kept-\\d+)?\\.csv$", "") + ".svg"));
        return CANDIDATE.matcher(place).matches() && !derived ? RESULT : OTHER;
    }

    static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** A Mac adds the second kind to each ZIP that it makes. */
    static boolean isHidden(String name) {
        return (name.startsWith(".") && !name.matches("\\.\\.?")) || name.equals("__MACOSX");
    }
}
