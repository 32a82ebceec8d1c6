package hashbench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Providers;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class KnownAnswersTest {
    /** SHA3-256 differs from Keccak-256 only in its padding, so it is the likeliest mix-up. */
    @Test
    void aWitnessThatGivesOtherDigestsThanThePublishedOnesIsFoundOut() throws IOException {
        DigestProvider bouncyCastle = Providers.bundled().get(0);
        assertThat(KnownAnswers.areGivenBy(bouncyCastle.open(Algorithm.KECCAK256), "keccak256", KnownAnswers.LONGEST))
                .isTrue();
        assertThat(KnownAnswers.areGivenBy(bouncyCastle.open(Algorithm.SHA3_256), "keccak256", KnownAnswers.LONGEST))
                .isFalse();
    }
}
