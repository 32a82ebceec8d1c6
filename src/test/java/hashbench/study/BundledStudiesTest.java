package hashbench.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hashbench.result.Key;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BundledStudiesTest {
    static Stream<org.junit.jupiter.api.Named<Study>> bundled() {
        return Stream.concat(Catalogue.papers().stream(), Catalogue.labs().stream())
                .map(study -> org.junit.jupiter.api.Named.of(study.id(), study));
    }

    @ParameterizedTest
    @MethodSource("bundled")
    void everyClaimSelectsCellsThatThePlanMeasures(Study study) {
        for (int cores : List.of(1, 2, 12)) {
            List<Key> cells = Studies.cells(study, cores);

            assertThat(study.claims().stream().flatMap(claim -> claim.criterion().stream()))
                    .isNotEmpty()
                    .filteredOn(criterion -> cores > 1 || !criterion.need().equals(Optional.of(Need.TWO_CORES)))
                    .allMatch(criterion -> !criterion.cases(cells, cores).isEmpty());
        }
    }

    @ParameterizedTest
    @MethodSource("bundled")
    void quickSaysWhatItThinsOut(Study study) {
        assertThat(Studies.plan(study, true, 2).items())
                .anyMatch(item -> !item.part().orElseThrow().thinned().isEmpty());
    }

    @Test
    void everyPublishedFigureHasACellOnALargeEnoughMachine() {
        for (Study paper : Catalogue.papers()) {
            List<Key> cells = Studies.cells(paper, 384);

            assertThat(paper.published())
                    .isNotEmpty()
                    .allMatch(figure ->
                            cells.stream().anyMatch(cell -> figure.cells().matches(cell, 384)));
        }
    }

    /** A slip in copying any of the 90 would show in its mean. */
    @Test
    void theRepeatsOfLoopCountGiveItsPublishedMeans() {
        assertThat(Catalogue.find("study", "Loop Count", Catalogue.papers()).published())
                .hasSize(9)
                .allSatisfy(figure -> {
                    assertThat(figure.repeats()).hasSize(10);
                    assertThat(figure.repeats().stream()
                                    .mapToDouble(value -> value)
                                    .average()
                                    .orElseThrow())
                            .isCloseTo(figure.value(), within(0.007e6));
                });
    }

    /** `reproduce all` writes them to one verdicts.csv. */
    @Test
    void noTwoPapersShareAClaimsId() {
        assertThat(Catalogue.papers().stream()
                        .flatMap(paper -> paper.claims().stream())
                        .map(Claim::id))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyLabAsksAndExplains() {
        assertThat(Catalogue.labs())
                .allSatisfy(lab -> assertThat(lab.questions())
                        .isNotEmpty()
                        .allMatch(question -> question.because().orElse("").contains("{")));
    }
}
