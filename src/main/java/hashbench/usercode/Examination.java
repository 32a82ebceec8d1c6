package hashbench.usercode;

import hashbench.digest.Hasher;
import hashbench.digest.Providers;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Tries a user's hash on the lengths where hashes go wrong. Answering runs the user's code, and judging does not. */
public final class Examination {
    /** Every length up to two of the largest blocks, and then both sides of the places where a counter or a chunk ends. */
    private static final List<Integer> LENGTHS = IntStream.concat(
                    IntStream.rangeClosed(0, 300),
                    IntStream.of(512, 1024, 2048, 3072, 4096, 8192, 65_536)
                            .flatMap(edge -> IntStream.of(edge - 1, edge, edge + 1)))
            .boxed()
            .toList();

    /** Java's bytes are negative from here on, which is the commonest trap. */
    private static final int FIRST_BYTE = 0x80;

    private static final int MAX_SPELLED_OUT = 8;
    private static final String HEX = "[0-9a-f]+";

    private Examination() {}

    /** For each message in turn its digest in hex, or what went wrong. */
    static List<String> answersOf(UnaryOperator<byte[]> function) {
        return LENGTHS.stream().map(length -> answer(function, length)).toList();
    }

    private static String answer(UnaryOperator<byte[]> function, int length) {
        try {
            byte[] message = message(length);
            String first = HexFormat.of().formatHex(FunctionHasher.call(function, message));
            if (!Arrays.equals(message, message(length))) {
                return "the hash changed the message that it was given";
            }
            String second = HexFormat.of().formatHex(FunctionHasher.call(function, message));
            return first.equals(second) ? first : "the hash gave " + first + ", and then " + second;
        } catch (HashFailure e) {
            if (e.getCause() instanceof NoClassDefFoundError) {
                throw e;
            }
            return String.valueOf(e.getMessage()).replaceAll("\\R", " ");
        }
    }

    /** What is wrong with the shortest message that shows a fault. */
    public static Optional<String> flawIn(List<String> answers, SourceHash hash) {
        Optional<Hasher> trusted = hash.algorithm().map(algorithm -> Providers.witness(algorithm, hash));
        for (int i = 0; i < LENGTHS.size(); i++) {
            String answer = answers.get(i);
            String where = " for " + describe(LENGTHS.get(i));
            if (!answer.matches(HEX)) {
                return Optional.of(answer + where);
            }
            if (trusted.isPresent()) {
                String right = HexFormat.of().formatHex(trusted.get().digest(message(LENGTHS.get(i))));
                if (!answer.equals(right)) {
                    return Optional.of("wrong digest" + where + ": it gave " + answer + ", and the "
                            + hash.algorithm().orElseThrow().title() + " is " + right);
                }
            } else if (answer.length() != answers.get(0).length()) {
                return Optional.of("the digest has another length" + where + " than for the empty one");
            }
        }
        return Optional.empty();
    }

    private static byte[] message(int length) {
        byte[] message = new byte[length];
        for (int i = 0; i < length; i++) {
            message[i] = (byte) (FIRST_BYTE + i);
        }
        return message;
    }

    private static String describe(int length) {
        if (length == 0) {
            return "the empty message";
        }
        return "the message of " + length + (length == 1 ? " byte " : " bytes ")
                + (length <= MAX_SPELLED_OUT
                        ? "that is " + HexFormat.of().formatHex(message(length)) + " in hex"
                        : "in which byte i is (byte) (" + FIRST_BYTE + " + i)");
    }
}
