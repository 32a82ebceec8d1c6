package hashbench.digest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Every provider against the public known-answer files, which are not part of the project. */
@EnabledIfSystemProperty(
        named = "hashbench.vectors",
        matches = ".+",
        disabledReason = "give the folder of known-answer files with -Dhashbench.vectors=DIR")
@Tag("simd")
class PublishedVectorsTest {
    private static final HexFormat HEX = HexFormat.of();

    private record Answer(String message, String digest) {}

    @ParameterizedTest
    @CsvSource({
        "MD5, md5/rfc-1321.txt, 7",
        "SHA256, sha2/SHA256ShortMsg.rsp, 65",
        "SHA512, sha2/SHA512ShortMsg.rsp, 129",
        "SHA3_256, sha3/SHA3_256ShortMsg.rsp, 137",
        "SHA3_512, sha3/SHA3_512ShortMsg.rsp, 73",
        "KECCAK256, keccak/ShortMsgKAT_256.txt, 256",
        "KECCAK512, keccak/ShortMsgKAT_512.txt, 256"
    })
    void shortMessages(Algorithm algorithm, String file, int count) throws IOException {
        List<String> bits = values(file, "Len");
        List<String> messages = values(file, "Msg");
        List<String> digests = values(file, "MD");
        check(
                algorithm,
                count,
                IntStream.range(0, digests.size())
                        .mapToObj(i -> new Answer(
                                messages.get(i).substring(0, Integer.parseInt(bits.get(i)) / 4), digests.get(i))));
    }

    /** SHA-2 hashes its last three digests to get the next, and SHA-3 its last one. */
    @ParameterizedTest
    @CsvSource({
        "SHA256, sha2/SHA256Monte.rsp, 3",
        "SHA512, sha2/SHA512Monte.rsp, 3",
        "SHA3_256, sha3/SHA3_256Monte.rsp, 1",
        "SHA3_512, sha3/SHA3_512Monte.rsp, 1"
    })
    void monteCarloChains(Algorithm algorithm, String file, int window) throws IOException {
        List<String> checkpoints = values(file, "MD");
        assertThat(checkpoints).hasSize(100);
        int length = algorithm.digestLength();
        for (DigestProvider provider : Providers.offering(algorithm)) {
            Hasher hasher = provider.open(algorithm);
            String seed = values(file, "Seed").get(0);
            for (String checkpoint : checkpoints) {
                byte[] chain = Arrays.copyOf(HEX.parseHex(seed.repeat(window)), (window + 1000) * length);
                for (int step = 0; step < 1000; step++) {
                    hasher.hash(chain, step * length, window * length, chain, (step + window) * length);
                }
                seed = HEX.formatHex(chain, chain.length - length, chain.length);
                assertThat(seed).as(provider.name()).isEqualTo(checkpoint);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"BLAKE2B_512, blake2b", "BLAKE2S_256, blake2s"})
    void blake2(Algorithm algorithm, String name) throws IOException {
        check(
                algorithm,
                256,
                json("blake2/blake2-kat.json")
                        .valueStream()
                        .filter(entry -> entry.get("hash").asText().equals(name)
                                && entry.get("key").asText().isEmpty())
                        .map(entry -> new Answer(
                                entry.get("in").asText(), entry.get("out").asText())));
    }

    @Test
    void blake3() throws IOException {
        check(
                Algorithm.BLAKE3,
                35,
                json("blake3/test_vectors.json")
                        .get("cases")
                        .valueStream()
                        .map(entry -> new Answer(
                                HEX.formatHex(HasherContractTest.counting(
                                        entry.get("input_len").asInt())),
                                entry.get("hash").asText().substring(0, 64))));
    }

    @ParameterizedTest
    @EnumSource(names = {"BLAKE256", "BLAKE512", "SHABAL256", "SHABAL512", "SHAVITE256", "SHAVITE512"})
    void sphlib(Algorithm algorithm) throws IOException {
        check(
                algorithm,
                256,
                Files.readAllLines(path("sphlib/sphlib-shortmsg.tsv")).stream()
                        .map(line -> line.split("\t", -1))
                        .filter(fields -> fields[0].equals(algorithm.id()))
                        .map(fields -> new Answer(fields[1], fields[2])));
    }

    private static void check(Algorithm algorithm, int count, Stream<Answer> published) {
        List<Answer> answers = published.toList();
        assertThat(answers).hasSize(count);
        for (DigestProvider provider : Providers.offering(algorithm)) {
            Hasher hasher = provider.open(algorithm);
            for (Answer answer : answers) {
                assertThat(HasherContractTest.digest(hasher, HEX.parseHex(answer.message())))
                        .as("%s, %d bytes", provider.name(), answer.message().length() / 2)
                        .isEqualTo(HEX.parseHex(answer.digest()));
            }
        }
    }

    private static List<String> values(String file, String name) throws IOException {
        return Files.readAllLines(path(file)).stream()
                .filter(line -> line.startsWith(name + " ="))
                .map(line -> line.substring(line.indexOf('=') + 1).strip())
                .toList();
    }

    private static JsonNode json(String file) throws IOException {
        return new ObjectMapper().readTree(path(file).toFile());
    }

    private static Path path(String file) {
        return Path.of(System.getProperty("hashbench.vectors"), file);
    }
}
