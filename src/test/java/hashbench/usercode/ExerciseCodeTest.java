package hashbench.usercode;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.study.Catalogue;
import hashbench.study.LabJava;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExerciseCodeTest {
    private static SourceHash compile(String members, String body) {
        return ExerciseCode.compile("s", "S.java", """
                class S {
                    %s
                    public static byte[] hash(byte[] m) throws Throwable {
                        %s
                        return new byte[1];
                    }
                }
                """.formatted(members, body));
    }

    private static List<SourceHash> codeOf(String lab) {
        return new LabJava(Catalogue.find("lab", lab, Catalogue.labs())).exerciseCode();
    }

    @Test
    void allThatLeavesPlainComputingIsRefusedByNameAndLine() throws IOException {
        SourceHash code = compile("""
                static { new java.io.File("x"); } native void n(); protected void finalize() {} \
                static class T extends Thread {} static class L extends java.util.ArrayList<Integer> {}""", """
                new java.net.Socket(); Runtime.getRuntime(); System.exit(0); Object out = System.out; Class.forName("x"); m.getClass(); \
                java.security.MessageDigest.getInstance("MD5"); new java.util.zip.CRC32(); Runnable r = System::gc; new L().parallelStream(); \
                java.util.Arrays.parallelSort(m); java.util.stream.IntStream.of(1).parallel(); Integer.getInteger("x"); new Error().getStackTrace(); \
                java.nio.file.Path.of("x"); java.lang.invoke.MethodHandles.lookup(); java.nio.ByteBuffer.allocateDirect(1); \
                java.util.function.Supplier<Object> s = java.util.Timer::new; new java.util.Formatter("file");""");
        assertThat(Screening.refusedIn(code.jar()))
                .contains(
                        "new java.io.File in line 2",
                        "native code, in the method n",
                        "the name finalize for a method",
                        "java.lang.Thread, which S$T inherits from")
                .containsAll(List.of(
                                "new java.net.Socket",
                                "java.lang.Runtime.getRuntime",
                                "java.lang.System.exit",
                                "java.lang.System.out",
                                "java.lang.Class.forName",
                                "java.lang.Object.getClass",
                                "java.security.MessageDigest.getInstance",
                                "new java.util.zip.CRC32",
                                "java.lang.System.gc",
                                "S$L.parallelStream",
                                "java.util.Arrays.parallelSort",
                                "java.util.stream.IntStream.parallel",
                                "java.lang.Integer.getInteger",
                                "java.lang.Error.getStackTrace",
                                "java.nio.file.Path.of",
                                "java.lang.invoke.MethodHandles.lookup",
                                "java.nio.ByteBuffer.allocateDirect",
                                "new java.util.Timer",
                                "new java.util.Formatter")
                        .stream()
                        .map(name -> name + " in line 4")
                        .toList());
    }

    @Test
    void ordinaryJavaPasses() throws IOException {
        SourceHash code = compile("""
                enum E { A, B } record R(int x) {} static final java.lang.invoke.VarHandle INTS = \
                java.lang.invoke.MethodHandles.byteArrayViewVarHandle(int[].class, java.nio.ByteOrder.BIG_ENDIAN);""", """
                assert m != null; int x = (int) INTS.get(m.clone(), 0); switch (E.A) { case A -> x++; default -> throw new IllegalStateException("x" + x); } \
                new R(x).toString(); java.util.List.of(1).stream().mapToInt(i -> i + 1).sum(); System.arraycopy(m, 0, m, 0, 0); \
                jdk.incubator.vector.ByteVector.fromArray(jdk.incubator.vector.ByteVector.SPECIES_256, m, 0) \
                .lanewise(jdk.incubator.vector.VectorOperators.XOR, 1).intoArray(m, 0);""");
        assertThat(ExerciseCode.refusal(code)).isEmpty();
        assertThat(code.jvmFlags()).containsExactly("--add-modules=jdk.incubator.vector");
    }

    @ParameterizedTest
    @ValueSource(strings = {"optimise", "branches", "dispatch", "chains", "escape", "unrolling", "vectors"})
    void theReferenceAgreesWithTheStart(String lab) {
        SourceHash reference = codeOf(lab).get(1);
        Examination examination = new Examination(7);
        assertThat(examination.flawIn(reference.answers(examination), reference))
                .isEmpty();
    }

    /** The check value of CRC-32, and the first example of FIPS 180. */
    @ParameterizedTest
    @CsvSource({
        "chains, 123456789, cbf43926",
        "unrolling, abc, ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    })
    void aStartIsTheAlgorithmThatItSaysItIs(String lab, String message, String digest) {
        assertThat(codeOf(lab).get(0).open(SourceHash.STAND_IN).digest(message.getBytes(StandardCharsets.US_ASCII)))
                .isEqualTo(HexFormat.of().parseHex(digest));
    }

    @Test
    void aWrongSolutionGetsTheShortestInputThatShowsIt() {
        SourceHash wrong = compile("", "if (m.length > 2 && m[2] == -1) return new byte[] {1};")
                .withModel(Optional.of(compile("", "")));
        Examination examination = new Examination(7);
        assertThat(examination.flawIn(wrong.answers(examination), wrong))
                .contains(
                        "wrong digest for the message of 3 bytes that is ffffff in hex: it gave 01, and the right one is 00");
    }
}
