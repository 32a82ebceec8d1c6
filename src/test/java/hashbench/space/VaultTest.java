package hashbench.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hashbench.digest.Algorithm;
import hashbench.digest.Hasher;
import hashbench.digest.Providers;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VaultTest {
    /** It must never change: it stands for the vaults that users have stored. */
    private static final Path FORMAT_1 = Path.of("src/test/resources/hashbench/space/format-1.vault");

    private static final Recipe SMALL = new Recipe(12, Algorithm.SHA256, "c0ffee");

    @TempDir
    Path folder;

    private static Supplier<Hasher> hashers(Recipe recipe) {
        return () -> Providers.usuallyFastest(recipe.algorithm()).openForUse(recipe.algorithm());
    }

    private Path plot(Recipe recipe, int threads, long memory) throws IOException {
        Path vault = folder.resolve("v-" + threads + "-" + memory);
        try (Plotter plotter = new Plotter(Layout.of(recipe, threads, memory), hashers(recipe))) {
            plotter.plot(vault, true, (phase, share) -> {});
        }
        return vault;
    }

    private Path plot(Recipe recipe) throws IOException {
        return plot(recipe, 2, Layout.DEFAULT_MEMORY);
    }

    private static void verify(Path path) throws IOException {
        try (Vault vault = Vault.open(path)) {
            Audit.of(vault, 2, hashers(vault.recipe()), share -> {});
        }
    }

    /** The definition, with the JDK's SHA-256 and its sort. */
    private static List<Match> expected(int k) throws NoSuchAlgorithmException {
        MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
        return LongStream.range(0, 1L << k)
                .mapToObj(nonce -> new Match(
                        HexFormat.of()
                                .formatHex(
                                        sha256.digest(HexFormat.of().parseHex("c0ffee" + littleEndian(nonce))), 0, 10),
                        nonce))
                .sorted(Comparator.comparing(Match::hash))
                .toList();
    }

    private static String littleEndian(long nonce) {
        return HexFormat.of().toHexDigits(Long.reverseBytes(nonce)).substring(0, 12);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 8, 9, 17})
    void theFileHoldsEveryRecordInOrder(int k) throws Exception {
        Path vault = plot(new Recipe(k, Algorithm.SHA256, "c0ffee"));
        String records = expected(k).stream()
                .map(match -> match.hash() + littleEndian(match.nonce()))
                .collect(Collectors.joining());
        assertThat(Arrays.copyOfRange(Files.readAllBytes(vault), 256, 256 + (16 << k)))
                .isEqualTo(HexFormat.of().parseHex(records));
        assertThatCode(() -> verify(vault)).doesNotThrowAnyException();
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void theBytesDependOnNeitherThreadsNorMemory() throws IOException {
        Recipe recipe = new Recipe(18, Algorithm.BLAKE3, "");
        assertThat(Layout.of(recipe, 1, 800 << 10).partitions())
                .isNotEqualTo(Layout.of(recipe, 3, 1 << 30).partitions());
        assertThat(Files.mismatch(plot(recipe, 1, 800 << 10), plot(recipe, 3, 1 << 30)))
                .isEqualTo(-1);
    }

    @Test
    void format1OpensWholeAndIsWhatIsWritten() throws IOException {
        verify(FORMAT_1);
        assertThat(Files.mismatch(FORMAT_1, plot(new Recipe(9, Algorithm.BLAKE3, "00ff"))))
                .isEqualTo(-1);
    }

    @Test
    void aLookUpFindsExactlyThePrefixInTwoReads() throws Exception {
        List<Match> all = expected(SMALL.k());
        Random random = new Random(3);
        try (Vault vault = Vault.open(plot(SMALL))) {
            for (int trial = 1; trial <= 200; trial++) {
                String hash = all.get(random.nextInt(all.size())).hash();
                String prefix = hash.substring(0, trial % 20) + (trial % 3 == 0 ? "0" : hash.charAt(trial % 20));
                List<Match> found = new ArrayList<>();
                vault.find(prefix, found::add);
                assertThat(found)
                        .isEqualTo(all.stream()
                                .filter(match -> match.hash().startsWith(prefix))
                                .toList());
                assertThat(vault.reads()).isEqualTo(2L * trial);
            }
        }
    }

    @Test
    void theNearestRecordIsThatOfAFullSearch() throws Exception {
        List<Match> all = expected(SMALL.k());
        Random random = new Random(5);
        // Random challenges, and the edges of every bucket, whose nearest record may lie in the next.
        List<String> challenges = new ArrayList<>(Stream.generate(() -> "%020x".formatted(new BigInteger(80, random)))
                .limit(30)
                .toList());
        IntStream.range(0, 16)
                .forEach(digit -> challenges.addAll(
                        List.of("%x".formatted(digit) + "0".repeat(19), "%x".formatted(digit) + "f".repeat(19))));
        try (Vault vault = Vault.open(plot(SMALL))) {
            for (String challenge : challenges) {
                Match best = Collections.min(
                        all,
                        Comparator.comparing(match -> new BigInteger(match.hash(), 16)
                                .subtract(new BigInteger(challenge, 16))
                                .abs()));
                assertThat(vault.nearest(challenge)).isEqualTo(best);
            }
        }
    }

    @Test
    void anyChangedBitOrLengthIsDamage() throws IOException {
        byte[] whole = Files.readAllBytes(FORMAT_1);
        Random random = new Random(6);
        IntStream.concat(
                        IntStream.range(0, 64),
                        IntStream.concat(
                                random.ints(100, 0, whole.length), IntStream.range(whole.length - 32, whole.length)))
                .forEach(at -> {
                    byte[] changed = whole.clone();
                    changed[at] ^= (byte) (1 << random.nextInt(8));
                    assertDamaged(changed, "byte");
                    assertDamaged(Arrays.copyOf(whole, at), "ends at byte " + at);
                });
        assertDamaged(Arrays.copyOf(whole, whole.length + 1), "ends at byte");
    }

    /** A cheat who drops a record can mend the checksums, so those alone prove nothing. */
    @ParameterizedTest
    @CsvSource({"repeat, repeated or out of order", "hash, does not hold the hash", "nonce, too large"})
    void aForgeryWithRightChecksumsIsFound(String forgery, String message) throws IOException {
        Recipe recipe = new Recipe(6, Algorithm.SHA256, "");
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(plot(recipe)));
        int at = (int) Recipe.recordOffset(5);
        switch (forgery) {
            case "repeat" -> file.put(at, file, at - 16, 16);
            case "hash" -> file.put(at + 9, (byte) ~file.get(at + 9));
            default -> file.put(at + 15, (byte) 1);
        }
        int index = (int) recipe.entryOffset(0);
        file.putInt(index + 12, new BucketChecksum().of(0, file, Recipe.HEADER_LENGTH, index));
        assertDamaged(file.array(), "record 5, at byte " + at, message);
    }

    private void assertDamaged(byte[] content, String... parts) {
        assertThatThrownBy(() -> verify(Files.write(folder.resolve("bad"), content)))
                .isInstanceOf(VaultException.class)
                .hasMessageContainingAll(parts);
    }

    @Test
    void aFailedPlotLeavesTheOldVaultAndNothingElse() throws IOException {
        Path vault = Files.writeString(folder.resolve("old"), "old");
        try (Plotter plotter = new Plotter(Layout.of(SMALL, 1, 1 << 20), hashers(SMALL))) {
            assertThatThrownBy(() -> plotter.plot(vault, true, (phase, share) -> {
                        throw new IllegalStateException("no space left");
                    }))
                    .hasMessage("no space left");
        }
        assertThat(vault).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("old");
    }

    @Test
    void everyLayoutKeepsToItsMemory() {
        assertThat(IntStream.rangeClosed(1, 32))
                .allMatch(k -> Layout.of(new Recipe(k, Algorithm.BLAKE3, ""), 2, 128 << 20)
                                .memory()
                        <= 128 << 20);
    }
}
