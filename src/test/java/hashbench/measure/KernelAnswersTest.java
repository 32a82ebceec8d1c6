package hashbench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The build runs this at every vector width. */
@Tag("simd")
class KernelAnswersTest {
    @Test
    void theSimdKernelGivesThePublishedDigests() throws IOException {
        assertThat(KernelAnswers.areGiven()).isTrue();
    }
}
