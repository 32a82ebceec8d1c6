package hashbench.support;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.lang3.StringUtils;

/**
 * The text of a file that a user gave us. Every reader starts here, so the limits hold for all.
 *
 * @param name what messages call it
 */
public record InputFile(String name, String text) {
    public static final int MAX_BYTES = 256 << 20;

    /**
     * Bytes that are not UTF-8 pass, because JMH wrote its middle dots in any encoding.
     *
     * @throws BadInputException if the file is missing or too large
     */
    public static InputFile read(Path path) {
        try {
            return read(path, MAX_BYTES);
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    public static InputFile read(Path path, int maxBytes) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            // A pipe has no size.
            byte[] bytes = in.readNBytes(Files.size(path) > maxBytes ? 0 : maxBytes + 1);
            if (Math.max(Files.size(path), bytes.length) > maxBytes) {
                throw new BadInputException(
                        path + " is larger than the limit of " + Sizes.format(maxBytes) + ". Split it.");
            }
            return of(path.toString(), bytes);
        }
    }

    public static InputFile of(String name, byte[] bytes) throws IOException {
        return new InputFile(name, IOUtils.toString(decode(new ByteArrayInputStream(bytes))));
    }

    /** As UTF-8, or as its byte order mark says. Whatever its name, this reader serves any text. */
    public static Reader decode(InputStream in) throws IOException {
        return XmlStreamReader.builder().setInputStream(in).get();
    }

    /** Unlike {@link Files#isRegularFile}, true for OneDrive's files, which Windows gives as reparse points. Pipes and devices have no size. */
    public static boolean isFile(Path path) {
        try {
            return Files.isRegularFile(path) || (!Files.isDirectory(path) && Files.size(path) > 0);
        } catch (IOException absent) {
            return false;
        }
    }

    public static BadInputException unreadable(Path path, IOException e) {
        return new BadInputException("read " + path, e, "Give the folder that a run wrote, or a result file.");
    }

    public BadInputException damaged(String detail) {
        return new BadInputException(name + " is damaged or not a result (" + StringUtils.abbreviate(detail, 303)
                + "). Use an intact copy, or measure again.");
    }
}
