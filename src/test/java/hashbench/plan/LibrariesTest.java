package hashbench.plan;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Hasher;
import hashbench.digest.Providers;
import hashbench.support.BadInputException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class LibrariesTest {
    @Test
    void aProviderThatNeverStartsIsGivenUp() {
        DigestProvider provider = Providers.bundled().get(0);
        CompletableFuture<Hasher> never = new CompletableFuture<>();
        assertThatThrownBy(() -> Libraries.started(provider, never::join, Duration.ofMillis(10)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("did not start within");
        never.complete(provider.open(Algorithm.SHA256));
    }
}
