package hashbench.doctor;

import java.util.Optional;

/** One thing that {@code doctor} looked at. It is a warning if, and only if, it has a remedy. */
public record Diagnosis(String topic, String finding, Optional<String> remedy) {
    public static Diagnosis fine(String topic, String finding) {
        return new Diagnosis(topic, finding, Optional.empty());
    }

    public static Diagnosis of(String topic, String finding, boolean troubled, String remedy) {
        return new Diagnosis(topic, finding, troubled ? Optional.of(remedy) : Optional.empty());
    }
}
