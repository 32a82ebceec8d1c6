package hashbench.report.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShortLabelsTest {
    @Test
    void shorteningKeepsWhatDiffers() {
        String label = "compression=none;cache=warm;replicas=%d;consistency=quorum;encoding=binary;region=local";
        Map<String, String> fitted = ShortLabels.fitting(List.of(label.formatted(1), label.formatted(3), "short"), 48);
        assertThat(fitted.get(label.formatted(1))).contains("replicas=1").hasSizeLessThanOrEqualTo(48);
        assertThat(fitted.get(label.formatted(3))).contains("replicas=3");
        assertThat(fitted).containsEntry("short", "short");
    }
}
