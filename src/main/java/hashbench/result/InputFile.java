package hashbench.result;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** The text of a file that a user gave us. Every reader starts here, so the limits hold for all.
 *
 * @param path the ZIP, for a file that is in one
 * @param name what messages call it
 */
public record InputFile(Path path, String text, String name) {
    public static final int MAX_BYTES = 256 << 20;
    private static final int MAX_DEPTH = 32;

    private static final ObjectMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    public InputFile(Path path, String text) {
        this(path, text, path.toString());
    }

    /**
     * Reads the file as UTF-8, or as its byte order mark says. Bytes that are not UTF-8 pass, because JMH wrote its middle dots in any encoding.
     *
     * @throws BadInputException if the file is missing or too large
     */
    public static InputFile read(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            if (Files.size(path) > MAX_BYTES) {
                throw tooLarge(path);
            }
            // A pipe has no size.
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw tooLarge(path);
            }
            return of(path, path.toString(), bytes);
        } catch (IOException e) {
            throw new BadInputException("cannot read " + path + ": " + BadInputException.reason(e)
                    + ". Give the folder that a run wrote, or a result file.");
        }
    }

    /** The same for bytes that are at hand. */
    public static InputFile of(Path path, String name, byte[] bytes) throws IOException {
        // Whatever its name says, this reader serves any text.
        return new InputFile(
                path,
                IOUtils.toString(XmlStreamReader.builder().setByteArray(bytes).get()),
                name);
    }

    /** Unlike {@link Files#isRegularFile}, true for OneDrive's files, which Windows gives as reparse points. Pipes and devices have no size. */
    public static boolean isFile(Path path) {
        try {
            return isFile(Files.readAttributes(path, BasicFileAttributes.class));
        } catch (IOException absent) {
            return false;
        }
    }

    static boolean isFile(BasicFileAttributes attributes) {
        return attributes.isRegularFile() || (!attributes.isDirectory() && attributes.size() > 0);
    }

    private static BadInputException tooLarge(Path path) {
        return new BadInputException(path + " is larger than the limit of " + Sizes.format(MAX_BYTES)
                + ". Measure in several smaller runs.");
    }

    public JsonNode json() {
        try {
            return JSON.readTree(text);
        } catch (StreamConstraintsException e) {
            throw damaged("it nests deeper than the limit of " + MAX_DEPTH + ", or has an overlong value");
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            throw damaged(
                    e.getOriginalMessage().contains("end-of-input") || place == null
                            ? "it is cut off"
                            : "broken JSON in line " + place.getLineNr() + ", column " + place.getColumnNr());
        }
    }

    public BadInputException damaged(String detail) {
        String brief = detail.length() > 300 ? detail.substring(0, 300) + "..." : detail;
        return new BadInputException(
                name + " is damaged or not a result (" + brief + "). Use an intact copy, or measure again.");
    }
}
