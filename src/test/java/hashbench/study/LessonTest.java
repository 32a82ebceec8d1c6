package hashbench.study;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.plan.Trap;
import hashbench.report.grid.Labels;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LessonTest {
    @Test
    void everyTrapHasItsWholeMethodAndThatOfAFix() {
        List<Lesson> lessons =
                Lesson.of(Stream.of(Trap.values()).map(Trap::workload).toList());

        assertThat(lessons).hasSize(Trap.values().length - 1).allSatisfy(lesson -> {
            assertThat(lesson.trapCode())
                    .endsWith("\n}")
                    .isNotEqualTo(lesson.fixCode())
                    .doesNotContain("@Benchmark");
            assertThat(lesson.fixCode()).endsWith("\n}");
            assertThat(Labels.workload(lesson.workload())).endsWith("(trap)");
        });
        assertThat(Lesson.of(List.of("trap-dead-code", "message")))
                .singleElement()
                .satisfies(lesson -> {
                    assertThat(lesson.trapCode()).contains("\n    fnv1a(desk.message);");
                    assertThat(lesson.fixCode()).contains("return fnv1a(desk.message);");
                });
    }
}
