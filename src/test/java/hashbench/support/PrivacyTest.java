package hashbench.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrivacyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -javaagent:/srv/someone/agent.jar=key  | -javaagent:agent.jar=***
            -Xlog:gc:file=C:\\Users\\a b\\x\\gc.log | -Xlog:gc:file=gc.log
            -Dhttp.proxyPassword=swordfish         | -Dhttp.proxyPassword=***
            -Dhttp.proxyUser=ana                   | -Dhttp.proxyUser=***
            -Danything=hunter2                     | -Danything=***
            -Dpin=4711                             | -Dpin=***
            -XX:OnError=curl -u a:b                | -XX:OnError=***
            -Dbuffer=4096                          | -Dbuffer=4096
            -Dfile.encoding=UTF-8                  | -Dfile.encoding=UTF-8
            -XX:MaxGCPauseMillis=20                | -XX:MaxGCPauseMillis=20
            """)
    void aFlagKeepsOnlyWhatIsPlainlyHarmless(String flag, String stored) {
        assertThat(Privacy.flag(flag)).isEqualTo(stored);
        assertThat(Privacy.flag(stored)).isEqualTo(stored);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            url            | jdbc:x://me:hunter2@db             | jdbc:x://***@db
            url            | https://me:p@ss/w@host/a           | https://***@host/a
            url            | jdbc:oracle:thin:scott/tiger@db:1  | jdbc:oracle:thin:scott/***@db:1
            url            | https://h/a?size=3&access_token=ab | https://h/a?size=3&access_token=***
            dsn            | host=db;Pwd=swordfish;x=1          | host=db;Pwd=***;x=1
            json           | {"password": "a b"}                | {"password": ***}
            header         | Bearer abc123def456                | Bearer ***
            hook           | https://h/B0/x7Kp2Qm9Zr4Tn8Vb1Wc5Yd | https://h/B0/***
            dbPassword     | swordfish                          | ***
            API_KEY        | abcdef                             | ***
            size           | 10                                 | 10
            passwordLength | 1024                               | 1024
            passes         | 1000                               | 1000
            key            | AES                                | AES
            algorithm      | HmacSHA256                         | HmacSHA256
            route          | /api/users                         | /api/users
            url            | https://host:8080/home/ana/x       | https://host:8080/home/ana/x
            """)
    void aParameterLosesItsSecretsAndStaysReadable(String name, String value, String stored) {
        assertThat(Privacy.value(name, value)).isEqualTo(stored);
        assertThat(Privacy.value(name, stored)).isEqualTo(stored);
    }

    @Test
    void aPathIsTheSameInEveryHomeAndDiffersFromItsNamesake() {
        String small = Privacy.value("file", "/home/ana maria/small/in.bin");
        assertThat(small)
                .startsWith("in.bin#")
                .isEqualTo(Privacy.value("file", "/Users/ben/small/in.bin"))
                .isNotEqualTo(Privacy.value("file", "/home/ana maria/large/in.bin"));
        assertThat(Privacy.value("folder", "/home/ana")).doesNotContain("ana");
    }

    @Test
    void secretsThatWouldLookAlikeAreToldApart() {
        Map<String, String> shown = Privacy.apart(
                IntStream.range(0, 500).mapToObj(i -> "hunter" + i), value -> Privacy.value("password", value));
        assertThat(shown.values()).hasSize(500).doesNotHaveDuplicates().allMatch(value -> value.startsWith("***#"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /srv/Ana Maria/My Files/x.txt (No such file) | x.txt (No such file)
            in D:\\O'Brien, Pat\\x.txt: denied           | in x.txt: denied
            cannot copy /a/b to /c/d                     | cannot copy b to d
            login with swordfish or tiger9 failed        | login with *** or *** failed
            wrong password hunter2, at A.java:3          | wrong password ***, at A.java:3
            its digest is 5e82c663d164c54e4fcdfcd70e3ca4 | its digest is 5e82c663d164c54e4fcdfcd70e3ca4
            """)
    void aMessageLosesItsFoldersAndTheSecretsThatItQuotes(String message, String stored) {
        List<String> known = Privacy.secretsOf(List.of("-Ddb.password=swordfish"), Map.of("url", "x://me:tiger9@db"));
        assertThat(Privacy.text(message, known)).isEqualTo(stored);
    }
}
