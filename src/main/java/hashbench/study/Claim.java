package hashbench.study;

import hashbench.study.yaml.Place;
import java.util.Optional;

/**
 * A statement that a study puts to the test.
 *
 * @param ask the question of a lab, whose answer is the measured figure
 * @param because said if the claim holds, with the figures in place of its blanks
 * @param otherwise said if it does not
 * @param source the paper's table or section; empty for a check of our own
 * @param explains the id of the claim whose cause this one measures
 * @param criterion empty if a benchmark cannot test it; {@code otherwise} then says why
 */
public record Claim(
        String id,
        String says,
        Optional<String> ask,
        Optional<String> because,
        Optional<String> otherwise,
        Optional<String> source,
        Optional<String> explains,
        Optional<Criterion> criterion,
        Place place) {}
