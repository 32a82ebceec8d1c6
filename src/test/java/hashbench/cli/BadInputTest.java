package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --lops 1000                    | Did you mean --loops?
            lsit                           | Did you mean list?
            -a sha265                      | Did you mean sha256?
            -a blake2b                     | Did you mean blake2b-256 or blake2b-512?
            -p jkd                         | Did you mean jdk?
            -a keccak256 -p jdk            | keccak256 comes from bc
            --loops 0                      | whole numbers from 1
            --loops 1,000                  | ambiguous
            --loops 10 --time 1s           | Give one of them
            --loops 5 --threads 2          | such as 6
            --precision 2                  | ambiguous
            --precision 0%                 | could never be reached
            --precision 2% --forks 5       | --forks fixes the number of rounds
            --budget 3min --quick          | --quick fixes the number of rounds
            --budget 3                     | ambiguous without a unit
            --budget 25h                   | from 1s to 24h
            --budget 1min --schedule sequential | has no rounds
            --budget 1min --together --shard 0/2 | would not agree when to stop
            reproduce all --quick --precision 2% | --quick fixes the number of rounds
            --time 5                       | 5s or 5ms
            --sizes 1M                     | MB for a power of 1000
            --sizes 2GiB                   | limit of 1 GiB
            --sizes 8..1                   | runs backwards
            -a all --sizes 1..1GiB --threads 1..8 | limit of 2000 cells
            --sizes 1GiB --memory 1GiB     | Use a smaller size
            --workloads mining --sizes 64  | 80 bytes
            --input no-such-file           | no such file
            --library old.jar              | needs a name first
            --library old=no-such.jar      | no such file
            --library old=pom.xml          | Give a Bouncy Castle bcprov jar
            --library bc=pom.xml           | that name is taken
            --jvm x=src                    | there is no bin/java
            --jvm-args x=-XX:+NoSuchFlag   | Unrecognized VM option
            --baseline md5                 | not among the cells
            --resume                       | Add --out
            --resume --out no-such-folder  | no such file or folder
            --out pom.xml/results          | is a file, not a folder
            digest pom.xml                 | --algorithm
            digest -a sha256 no-such-file  | no such file
            digest -a sha256 -p vector pom.xml | Use -p bc or jdk
            jmh -nosuch                    | JMH says
            """)
    void getsOneLineWithTheCauseAndTheRemedy(String command, String message) {
        Outcome.of((Object[]) command.split(" ", -1)).expectRefusal(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"result.json", "report.html", "summary.csv"})
    void earlierResultsAreNeverReplaced(String name) throws IOException {
        Path earlier = Files.writeString(folder.resolve(name), "mine");
        Outcome.of("--quick", "--out", folder).expectRefusal("already holds", "another --out");
        assertThat(earlier).hasContent("mine");
    }
}
