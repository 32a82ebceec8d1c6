package hashbench.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrivacyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -javaagent:/srv/someone/agent.jar        | -javaagent:agent.jar
            -Xlog:gc:file=C:\\Users\\someone\\gc.log | -Xlog:gc:file=gc.log
            -Dhttp.proxyPassword=hunter2             | -Dhttp.proxyPassword=...
            -XX:+UseSerialGC                         | -XX:+UseSerialGC
            """)
    void flagsLoseTheirFoldersAndPropertiesTheirValues(String flag, String stored) {
        assertThat(Privacy.scrubFlag(flag)).isEqualTo(stored);
    }
}
