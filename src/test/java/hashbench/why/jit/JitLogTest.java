package hashbench.why.jit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JitLogTest {
    /** The instructions are encoded as Intel's manual has them. */
    private static final String LOG = """
            <?xml version='1.0' encoding='UTF-8'?>
            <hotspot_log version='160 1' process='1' time_ms='1'>
            <info>
            OpenJDK 64-Bit Server VM (17) for linux-amd64 JRE (17)
            </info>
            <print_nmethod compile_id='7' compiler='c2' level='4' stamp='1.9'>
            Compiled method (c2)    1961    7 %     4       p.A::run @ 2 (32 bytes)
            [MachCode]
            [Verified Entry Point]
              0x00007faff8f2cca0: ;*iadd {reexecute=0 rethrow=0 return_oop=0}
                                  ; - p.A::&lt;init&gt;@3 (line 9)
                                  ; - p.A::run@20 (line 14)
                                  ;   {oop("\u0001<")}
              0x00007faff8f2cca0: c5fd fec1

              0x00007faff8f2cca4: ;*goto
                                  ; - (reexecute) p.A::run@28 (line 13)
              0x00007faff8f2cca4: 7cfa c5fd | efc0 c390
            [Exception Handler]
              0x00007faff8f2cec0: e93b fda6
            [/MachCode]
            </print_nmethod>
            <make_not_compilable thread='1' osr='0' level='4' reason='excluded by CompileCommand' method='p.A big (I)I' bytes='400'/>
            <task compile_id='6' method='p.A run ()V' bytes='32' level='3'>
            <klass id='1' name='p.A' flags='1'/>
            <method id='2' holder='1' name='run' bytes='32'/>
            <method id='3' holder='1' name='small' bytes='40'/>
            <parse method='2'>
            <bc code='184' bci='5'/>
            <call method='3' instr='invokestatic'/>
            <inline_fail reason='callee is too large'/>
            </parse>
            </task>
            <task compile_id='7' method='p.A run ()V' bytes='32'>
            <klass id='1' name='p.A' flags='1'/>
            <method id='2' holder='1' name='run' bytes='32'/>
            <method id='3' holder='1' name='small' bytes='40'/>
            <method id='4' holder='1' name='big' bytes='400'/>
            <parse method='2'>
            <bc code='184' bci='5'/>
            <call method='3' count='900' inline='1'/>
            <inline_success reason='inline (hot)'/>
            <parse method='3'>
            <bc code='184' bci='1'/>
            <call method='4' count='900' inline='1'/>
            <inline_fail reason='hot method too big'/>
            </parse>
            <bc code='185' bci='12'/>
            <call method='3' count='900' virtual='1' receiver='1' receiver_count='300' receiver2='1' receiver2_count='300'/>
            <virtual_call bci='12'/>
            <bc code='185' bci='19'/>
            <call method='3' count='900' virtual='1' receiver='1' receiver_count='450' receiver2='1' receiver2_count='450'/>
            <virtual_call bci='19'/>
            </parse>
            </task>
            </hotspot_log>
            """;

    @TempDir
    Path folder;

    private JitLog read(String text, long maxBytes) throws IOException {
        return JitLog.read(
                Files.writeString(folder.resolve("log"), text),
                Set.of("p.A.run", "p.A.small", "p.A.big"),
                Set.of("p.A.run"),
                maxBytes);
    }

    @Test
    void aDecisionIsC2sAndBelongsToTheInnermostCaller() throws IOException {
        Decisions decisions = read(LOG, JitLog.MAX_BYTES).decisions();
        assertThat(decisions.whyNotInlined("p.A.small@1", "p.A.big"))
                .contains(new Decisions.Refusal("hot method too big", 400));
        assertThat(decisions.whyNotInlined("p.A.run@5", "p.A.small")).isEmpty();
        assertThat(decisions.withManyTargets("p.A.run@12")).contains("p.A.small");
        assertThat(decisions.withManyTargets("p.A.run@19")).isEmpty();
        assertThat(decisions.whyNotCompiled("p.A.big")).contains("excluded by CompileCommand");
    }

    @Test
    void hexBecomesIntelSyntaxWithItsSource() throws IOException {
        List<Instruction> code =
                read(LOG, JitLog.MAX_BYTES).codeOf("p.A.run").get(0).instructions();
        assertThat(code)
                .extracting(Instruction::text)
                .containsExactly("vpaddd ymm0, ymm0, ymm1", "jl 0", "vpxor ymm0, ymm0, ymm0", "ret", "nop");
        assertThat(code).extracting(Instruction::vectorBits).containsExactly(256, 0, 0, 0, 0);
        assertThat(code.get(0).origin())
                .extracting(frame -> frame.method() + ":" + frame.line())
                .containsExactly("p.A.<init>:9", "p.A.run:14");
        assertThat(code.get(1).target()).isZero();
        assertThat(code.get(1).origin().get(0).line()).isEqualTo(13);
    }

    @ParameterizedTest
    @CsvSource({"160 1, 999 9, does not know", "</hotspot_log>, '', cut short", "7cfa, 7cf, damaged"})
    void aLogThatCannotBeTrustedGivesOnlyALimit(String right, String wrong, String limit) throws IOException {
        JitLog log = read(LOG.replace(right, wrong), JitLog.MAX_BYTES);
        assertThat(log.limits()).singleElement().asString().contains(limit);
        assertThat(log.codeOf("p.A.run")).isEmpty();
        assertThat(log.decisions().withManyTargets("p.A.run@12")).isEmpty();
    }

    @Test
    void anotherCpuCostsOnlyTheMachineCode() throws IOException {
        JitLog log = read(LOG.replace("amd64", "aarch64"), JitLog.MAX_BYTES);
        assertThat(log.limits()).singleElement().asString().contains("x86-64");
        assertThat(log.codeOf("p.A.run")).isEmpty();
        assertThat(log.decisions().withManyTargets("p.A.run@12")).isPresent();
    }

    @Test
    void pastTheLimitWhatWasReadIsKept() throws IOException {
        JitLog log = read(LOG, LOG.indexOf("<task compile_id='7'"));
        assertThat(log.limits()).singleElement().asString().contains("cut off");
        assertThat(log.codeOf("p.A.run")).hasSize(1);
        assertThat(log.decisions().withManyTargets("p.A.run@12")).isEmpty();
    }

    @Test
    void noDamageThrows() throws IOException {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            int from = random.nextInt(LOG.length() - 40);
            JitLog log = read(LOG.substring(0, from) + LOG.substring(from + random.nextInt(40)), JitLog.MAX_BYTES);
            assertThat(log.codeOf("p.A.run"))
                    .allSatisfy(code -> assertThat(code.instructions()).isNotEmpty());
        }
    }
}
