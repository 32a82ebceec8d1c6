package hashbench.report.study;

import hashbench.result.Axis;
import hashbench.result.Sample;
import hashbench.result.StudyPart;
import hashbench.study.Attempt;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what the user put in place of a study's own forks, JVM or library. */
final class Replacements {
    private Replacements() {}

    static List<String> of(Attempt attempt) {
        StudyPart part = Attempt.partOf(attempt.runs().get(0));
        return Stream.of(
                        part.replacedBy("--forks")
                                .map(count -> "Every cell had " + count + (count.equals("1") ? " fork" : " forks")
                                        + ", in place of the study's own number."),
                        part.replacedBy("--jvm")
                                .map(jvm -> "The forks ran on " + jvmOf(attempt).orElse(jvm) + ", chosen with --jvm."),
                        part.replacedBy("--library").map(library -> libraryOf(attempt, library)))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<String> jvmOf(Attempt attempt) {
        return attempt.runs().stream()
                .flatMap(run -> run.forks().stream())
                .findFirst()
                .map(fork -> fork.jvm().version());
    }

    private static String libraryOf(Attempt attempt, String typed) {
        List<Sample> cells = attempt.samples();
        List<Sample> users = cells.stream()
                .filter(cell -> !cell.cell()
                        .get(Axis.PROVIDER)
                        .equals(Attempt.planned(cell).get(Axis.PROVIDER)))
                .toList();
        if (users.isEmpty()) {
            return "The library " + typed + " was given, but nothing that was measured here uses it.";
        }
        String version = users.stream()
                .flatMap(cell -> cell.forks().stream())
                .findFirst()
                .map(fork -> fork.jvm().providerVersion())
                .orElse(typed);
        boolean partly = cells.stream()
                .anyMatch(cell -> !cell.forks().isEmpty()
                        && cell.cell().get(Axis.PROVIDER).equals(StudyPart.REPLACEABLE));
        return version + ", named " + users.get(0).cell().get(Axis.PROVIDER)
                + ", took the place of the bundled Bouncy Castle in the timed parts"
                + (partly ? ", for the one hash that it has." : ".");
    }
}
