package hashbench.report.export;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Makes any text safe for LaTeX, in ASCII, so that it compiles with no package and with any engine. */
final class LatexText {

    /** OT1, the usual font encoding, has other signs at the places of some of these. */
    private static final Map<Character, String> SIGNS = Map.ofEntries(
            Map.entry('\\', "\\textbackslash{}"),
            Map.entry('^', "\\textasciicircum{}"),
            Map.entry('~', "\\textasciitilde{}"),
            Map.entry('<', "\\textless{}"),
            Map.entry('>', "\\textgreater{}"),
            Map.entry('|', "\\textbar{}"),
            Map.entry('"', "\\texttt{\\char34}"),
            Map.entry('µ', "$\\mu$"),
            Map.entry('±', "$\\pm$"),
            Map.entry('→', "$\\rightarrow$"),
            Map.entry('ß', "\\ss{}"),
            Map.entry('ø', "\\o{}"),
            Map.entry('Ø', "\\O{}"),
            Map.entry('æ', "\\ae{}"),
            Map.entry('Æ', "\\AE{}"),
            Map.entry('ł', "\\l{}"),
            Map.entry('Ł', "\\L{}"));

    /** Unicode's combining accents, and at the same places LaTeX's commands for them. */
    private static final String ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327";

    private static final String ACCENT_COMMANDS = "`'^~=u.\"rHvc";

    private LatexText() {}

    static String of(String text) {
        return Normalizer.normalize(text.replaceAll("\\p{Cc}", " "), Normalizer.Form.NFC)
                .codePoints()
                .mapToObj(LatexText::character)
                .collect(Collectors.joining());
    }

    private static String character(int code) {
        String plain = Character.toString(code);
        if ("#$%&_{}".contains(plain)) {
            return "\\" + plain;
        }
        // Bare, these would join their neighbours into a dash or another sign, or be read as an argument.
        if ("-[]*`".contains(plain)) {
            return "{" + plain + "}";
        }
        if (code < 128 || SIGNS.containsKey(plain.charAt(0))) {
            return SIGNS.getOrDefault(plain.charAt(0), plain);
        }
        String parts = Normalizer.normalize(plain, Normalizer.Form.NFD);
        int accent = parts.matches("[A-Za-z].") ? ACCENTS.indexOf(parts.charAt(1)) : -1;
        // pdfLaTeX stops at a letter that it has no font for, so that one is given by its number.
        return accent < 0
                ? String.format(Locale.ROOT, "{[U+%04X]}", code)
                : "\\" + ACCENT_COMMANDS.charAt(accent) + "{" + parts.charAt(0) + "}";
    }
}
