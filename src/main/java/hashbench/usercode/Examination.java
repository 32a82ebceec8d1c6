package hashbench.usercode;

import hashbench.digest.Algorithm;
import hashbench.digest.Hasher;
import hashbench.digest.Providers;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayFill;
import org.apache.commons.lang3.StringUtils;

/**
 * Tries a user's hash on the lengths where hashes go wrong. Answering runs the user's code, and judging does not.
 *
 * @param seed of further messages, which the author cannot have seen; 0 for none
 */
public record Examination(long seed) {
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
    private static final int MAX_QUOTED = 200;
    private static final String HEX = "[0-9a-f]+";

    public static final Examination USUAL = new Examination(0);

    /** {@code recipe} says how to make the message, if it is too long to spell out. */
    @SuppressWarnings("ArrayRecordComponent") // Questions are never compared.
    private record Question(byte[] message, String recipe) {
        String describe() {
            if (message.length == 0) {
                return "the empty message";
            }
            return "the message of " + Words.count(message.length, "byte") + " "
                    + (message.length <= MAX_SPELLED_OUT
                            ? "that is " + HexFormat.of().formatHex(message) + " in hex"
                            : recipe);
        }
    }

    public static Examination unseen() {
        return new Examination(new Random().nextLong(1, 1_000_000_000_000L));
    }

    private List<Question> questions() {
        List<Question> questions = new ArrayList<>();
        for (int length : LENGTHS) {
            byte[] counting = new byte[length];
            for (int i = 0; i < length; i++) {
                counting[i] = (byte) (FIRST_BYTE + i);
            }
            questions.add(new Question(counting, "in which byte i is (byte) (" + FIRST_BYTE + " + i)"));
            if (seed != 0) {
                byte[] random = new byte[length];
                new Random(seed + length).nextBytes(random);
                questions.add(new Question(random, "that new Random(" + (seed + length) + "L).nextBytes fills"));
                // Sums overflow soonest on these.
                questions.add(new Question(ArrayFill.fill(new byte[length], (byte) -1), "that are all ff in hex"));
            }
        }
        return questions;
    }

    /** For each message in turn its digest in hex, or what went wrong. */
    List<String> answersOf(UnaryOperator<byte[]> function) {
        return questions().stream()
                .map(question -> answer(function, question.message()))
                .toList();
    }

    private static String answer(UnaryOperator<byte[]> function, byte[] original) {
        try {
            byte[] message = original.clone();
            String first = HexFormat.of().formatHex(FunctionHasher.call(function, message));
            if (!Arrays.equals(message, original)) {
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
    public Optional<String> flawIn(List<String> answers, SourceHash hash) {
        Optional<Hasher> trusted = hash.model()
                .map(model -> model.open(SourceHash.STAND_IN))
                .or(() -> hash.algorithm().map(algorithm -> Providers.witness(algorithm, hash)));
        List<Question> questions = questions();
        for (int i = 0; i < questions.size(); i++) {
            String answer = answers.get(i);
            String where = " for " + questions.get(i).describe();
            if (!answer.matches(HEX)) {
                return Optional.of(answer + where);
            }
            if (trusted.isPresent()) {
                String right = HexFormat.of()
                        .formatHex(trusted.get().digest(questions.get(i).message()));
                if (!answer.equals(right)) {
                    return Optional.of("wrong digest" + where + ": it gave "
                            + StringUtils.abbreviate(answer, MAX_QUOTED) + ", and the "
                            + hash.algorithm().map(Algorithm::title).orElse("right one") + " is " + right);
                }
            } else if (answer.length() != answers.get(0).length()) {
                return Optional.of("the digest has another length" + where + " than for the empty one");
            }
        }
        return Optional.empty();
    }
}
