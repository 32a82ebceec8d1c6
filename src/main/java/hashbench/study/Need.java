package hashbench.study;

import hashbench.result.Fork;
import hashbench.result.Run;
import hashbench.support.Keyword;
import java.util.List;
import java.util.Optional;

/** What a machine must have for an effect to show. */
public enum Need implements Keyword {
    TWO_CORES("this machine has one core, so threads can only take turns on it"),
    SHA_INTRINSICS("this JVM has no SHA-256 intrinsic for this CPU, so there is nothing to switch off");

    private final String lack;

    Need(String lack) {
        this.lack = lack;
    }

    /** Why the effect cannot show on the machine of these runs, if it cannot. */
    Optional<String> lackIn(List<Run> runs) {
        List<Fork> forks = runs.stream().flatMap(run -> run.forks().stream()).toList();
        boolean lacking = this == TWO_CORES
                ? runs.get(0).host().cores() < 2
                : !forks.isEmpty()
                        && forks.stream().noneMatch(fork -> fork.jvm().hasSha256Intrinsic());
        boolean apple = this == SHA_INTRINSICS && runs.get(0).host().cpu().contains("Apple");
        return lacking
                ? Optional.of(lack + (apple ? ". On Apple silicon, JDK 17 lacks it: use an arm64 JDK 21 or later" : ""))
                : Optional.empty();
    }
}
