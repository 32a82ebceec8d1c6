package hashbench.study.yaml;

import hashbench.support.BadInputException;
import java.io.StringReader;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.reader.ReaderException;

/** Parses YAML, and words its syntax errors. */
public final class YamlText {
    /** A space that is not the plain one, in an indent or after a key. Text from a web page or a PDF has them. */
    private static final Pattern ODD_SPACE = Pattern.compile("(?m)^[ -]*+(?:[\\w-]++:)?([\\p{Zs}\\u200B&&[^ ]])");

    private YamlText() {}

    /** YAML takes such a space for a letter, and so finds fault with something else, often in another line. */
    public static Optional<BadInputException> oddSpace(String file, String text) {
        return ODD_SPACE.matcher(text).results().findFirst().map(found -> {
            char space = found.group(1).charAt(0);
            return new Place(file, (int) text.substring(0, found.end()).lines().count())
                    .refusal(String.format(
                            Locale.ROOT,
                            "this line has the character U+%04X (%s), which only looks like a space. Replace each with an ordinary space.",
                            (int) space,
                            Character.getName(space).toLowerCase(Locale.ROOT)));
        });
    }

    /** Only the tree of nodes is built, never an object that the file names. */
    public static Field root(String file, String text) {
        try {
            Node root = new Yaml(new LoaderOptions()).compose(new StringReader(text));
            if (root == null) {
                throw new Place(file, 1).refusal("it is empty. Start from the example in docs/study-files.md.");
            }
            return new Field(file, "the file", root);
        } catch (MarkedYAMLException e) {
            int line = e.getProblemMark() == null ? 1 : e.getProblemMark().getLine() + 1;
            String begun = e.getContextMark() == null
                    ? ""
                    : " " + e.getContext() + " from line " + (e.getContextMark().getLine() + 1) + ",";
            throw new Place(file, line)
                    .refusal("this is not YAML:" + begun + " " + e.getProblem()
                            + ". Indent with spaces, and put text with a colon, a brace or a question mark in quotes.");
        } catch (ReaderException e) {
            long line = 1
                    + text.codePoints()
                            .limit(e.getPosition())
                            .filter(character -> character == '\n')
                            .count();
            throw new Place(file, (int) line).refusal("this line holds a control character. Remove it.");
        } catch (YAMLException e) {
            throw new BadInputException(
                    file + " is beyond a limit of YAML (" + e.getMessage() + "). Write it more plainly.");
        }
    }
}
