package hashbench.study;

import java.util.List;
import java.util.Optional;

/**
 * A statement that a study puts to the test.
 *
 * @param source the paper's table or section; empty for a check of our own
 * @param explains the id of the claim whose cause this one measures
 * @param criterion empty if a benchmark cannot test it; {@link Wording#otherwise} then says why
 */
public record Claim(
        String id,
        Wording wording,
        Optional<String> source,
        Optional<String> explains,
        Optional<Criterion> criterion,
        Place place) {

    /**
     * What is said around a claim.
     *
     * @param ask the question of a lab, whose answer is the measured figure
     * @param because said if the claim holds, with the figures in place of {@link #BLANKS}
     * @param otherwise said if it does not
     */
    public record Wording(String says, Optional<String> ask, Optional<String> because, Optional<String> otherwise) {
        public static final List<String> BLANKS = List.of("{value}", "{of}", "{over}", "{difference}");
    }
}
