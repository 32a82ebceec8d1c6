package hashbench.study;

import hashbench.measure.Agenda;
import hashbench.plan.Request;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Run;
import hashbench.result.StudyPart;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Small study files, and made-up runs of them. */
public final class Studies {
    public static final Path FORMAT_1 = Path.of("src/test/resources/hashbench/study/format-1.yaml");

    private Studies() {}

    /** A study with the part {@code a}, and one claim on line 6 that has these further keys. */
    public static String withClaim(String keys) {
        return """
                id: made-up
                title: Made up
                parts:
                  - {name: a, run: {algorithms: [sha256, blake3, md5]}}
                claims:
                  - {id: claim, says: It is so., %s}
                """.formatted(keys);
    }

    public static Run part(String file, String part, String attempt, Run run) {
        return run.withStudy(new StudyPart(
                "made-up", part, attempt, file, List.of(), Map.of("claim", 3.0), List.of(), List.of(), List.of()));
    }

    static Judgement judge(String claimKeys, MadeUp runs) {
        String file = withClaim(claimKeys);
        return judge(file, part(file, "a", "attempt", runs.run()));
    }

    static Judgement judge(String file, Run... parts) {
        return new Attempt("test", StudyFile.parse("test.yaml", file), List.of(parts))
                .judgements()
                .get(0);
    }

    static Agenda plan(Study study, boolean quick, int cores) {
        return new StudyPlanner(cores, quick, Request.NOTHING).plan(List.of(study));
    }

    /** Of the full plan, with their parts' names. */
    static List<Key> cells(Study study, int cores) {
        return plan(study, false, cores).items().stream()
                .flatMap(item -> item.step().keys().stream()
                        .map(cell -> cell.with(
                                StudyPart.AXIS, item.part().orElseThrow().part())))
                .toList();
    }
}
