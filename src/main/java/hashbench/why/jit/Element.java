package hashbench.why.jit;

import hashbench.why.sampled.Methods;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.StringEscapeUtils;

/**
 * One line of the JIT's log. The log looks like XML, with a tag on each line. An XML parser would give up at the first control character
 * in a program's string, which the JVM copies into the log as it is.
 */
record Element(String text) {
    /** With the slash of an end tag. Empty for a line of plain text. */
    String tag() {
        int end = StringUtils.indexOfAny(text, ' ', '>');
        return text.startsWith("<") && end > 0 ? text.substring(1, end) : "";
    }

    /** Empty if it has no such attribute. */
    String get(String attribute) {
        String value = StringUtils.defaultString(StringUtils.substringBetween(text, " " + attribute + "='", "'"));
        return value.contains("&") ? StringEscapeUtils.unescapeXml(value) : value;
    }

    long number(String attribute) {
        return NumberUtils.toLong(get(attribute));
    }

    /** Where the attribute {@code method} spells one out, as its class, name and signature. */
    String method() {
        String[] parts = get("method").split(" ", 3);
        return parts.length < 2 ? "" : Methods.name(parts[0], parts[1]);
    }
}
