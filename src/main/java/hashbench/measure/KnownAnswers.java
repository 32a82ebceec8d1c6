package hashbench.measure;

import hashbench.digest.Hasher;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Digests from outside this JVM. Where we bundle only one library of an algorithm, it would otherwise be its own witness. */
final class KnownAnswers {
    /** The tests go through the longer ones too. */
    static final int LONGEST = 1000;

    /** Follows an algorithm's id in the name of its authentication codes. */
    static final String MAC = "-mac";

    private KnownAnswers() {}

    static boolean areGivenBy(Hasher hasher, String name, int longest) throws IOException {
        List<String[]> answers = IOUtils.resourceToString(
                        "/hashbench/measure/known-answers.csv", StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.split(",", -1))
                .filter(fields -> fields[0].equals(name))
                .toList();
        return !answers.isEmpty()
                && answers.stream().allMatch(answer -> gives(hasher, message(answer[1]), answer[2], longest));
    }

    private static boolean gives(Hasher hasher, byte[] message, String expected, int longest) {
        return message.length > longest
                || HexFormat.of().formatHex(hasher.digest(message)).equals(expected);
    }

    private static byte[] message(String text) {
        if (!text.startsWith("[")) {
            return HexFormat.of().parseHex(text);
        }
        byte[] bytes = new byte[Integer.parseInt(text.replaceAll("\\D", ""))];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (i % 251);
        }
        return bytes;
    }
}
