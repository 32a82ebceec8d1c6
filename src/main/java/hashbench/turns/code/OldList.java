package hashbench.turns.code;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.util.Optional;
import org.openjdk.jmh.util.lines.Constants;
import org.openjdk.jmh.util.lines.TestLineWriter;

/**
 * Before version 1.24, JMH listed the values of a {@code @Param} as plain text, and ours expects them encoded. A line is a row of
 * fields, each a letter and then its texts, and each text follows its length: {@code M 1 4 size 2 1 8 2 64}.
 */
final class OldList {
    /** The same version renamed the package of the generated classes, which a line names second. */
    private static final Pattern OLD_LINE = Pattern.compile("JMH S \\d+ \\S+ S \\d+ \\S+\\.generated\\.[^. ]+ .*");

    private final String line;
    private int position = Constants.MAGIC.length();

    private OldList(String line) {
        this.line = line;
    }

    /** Lines of today's form stay as they are. */
    static String upgrade(String list) {
        return list.lines()
                .map(line -> OLD_LINE.matcher(line).matches() ? new OldList(line).upgraded() : line)
                .map(line -> line + "\n")
                .collect(Collectors.joining());
    }

    private String upgraded() {
        while (position < line.length()) {
            int start = position;
            char tag = line.charAt(position);
            position += 2;
            if (tag == Constants.TAG_PARAM_MAP) {
                return line.substring(0, start) + encodedParameters() + line.substring(position);
            } else if (tag == Constants.TAG_INT_ARRAY || tag == Constants.TAG_STRING_COLLECTION) {
                texts();
            } else if (tag != Constants.TAG_EMPTY_OPTIONAL) {
                text();
            }
        }
        return line;
    }

    private String encodedParameters() {
        Map<String, String[]> parameters = new LinkedHashMap<>();
        for (int left = number(); left > 0; left--) {
            parameters.put(text(), texts());
        }
        TestLineWriter writer = new TestLineWriter();
        writer.putOptionalParamCollection(Optional.of(parameters));
        return writer.toString().substring(Constants.MAGIC.length());
    }

    private String[] texts() {
        return Stream.generate(this::text).limit(number()).toArray(String[]::new);
    }

    private String text() {
        int length = number();
        position += length + 1;
        return line.substring(position - length - 1, position - 1);
    }

    private int number() {
        int start = position;
        position = line.indexOf(' ', start) + 1;
        return Integer.parseUnsignedInt(line.substring(start, position - 1));
    }
}
