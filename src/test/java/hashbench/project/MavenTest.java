package hashbench.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenTest {
    @TempDir
    Path folder;

    private Path write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        return Files.writeString(folder.resolve(file), text);
    }

    @Test
    void aModuleIsBuiltFromThePomThatListsIt() throws IOException {
        write("pom.xml", "<module>all/nested/</module> <!-- <module>apart</module> -->");
        write("all/nested/pom.xml", "<module>leaf</module>");
        write("flat/parent/pom.xml", "<module>../child</module>");
        write("flat/child/pom.xml", "<relativePath>../parent/pom.xml</relativePath>");

        assertThat(new Maven().rootOf(folder.resolve("all/nested/leaf"))).isEqualTo(folder);
        assertThat(new Maven().rootOf(folder.resolve("apart"))).isEqualTo(folder.resolve("apart"));
        assertThat(new Maven().rootOf(folder.resolve("flat/child"))).isEqualTo(folder.resolve("flat/parent"));
    }

    @Test
    void anInstalledCopyOfTheTreesOwnModuleIsRefused() throws IOException {
        write("tree/pom.xml", "<artifactId>core</artifactId><version>2-SNAPSHOT</version>");
        Path bench =
                write("tree/bench/pom.xml", "<artifactId>bench</artifactId>").getParent();
        write("repository/core/maven-metadata-local.xml", "");
        Path installed = write("repository/core/2-SNAPSHOT/core-2-SNAPSHOT.jar", "");
        Path released = write("repository/core/1/core-1.jar", "");

        assertThatThrownBy(() -> Maven.checkNoInstalledCopy(List.of(installed), bench))
                .hasMessageContaining("installed core-2-SNAPSHOT.jar");
        assertThatCode(() -> Maven.checkNoInstalledCopy(List.of(released), bench))
                .doesNotThrowAnyException();
    }
}
