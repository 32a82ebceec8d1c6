package hashbench.measure;

import hashbench.plan.ForkFlags;
import hashbench.plan.OptionTable;
import hashbench.plan.StoredCommand;
import hashbench.result.Goal;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.result.Setup;
import hashbench.support.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lets a stored run go on only if its new forks will be comparable with its old ones. */
public final class Resumption {
    private record Aspect(String name, BiPredicate<Run, Run> agrees) {
        static Aspect of(String name, Function<Run, Object> part) {
            return new Aspect(name, (stored, fresh) -> part.apply(stored).equals(part.apply(fresh)));
        }
    }

    private static final List<Aspect> MUST_MATCH = List.of(
            Aspect.of("an earlier hashbench, which overruled the annotations of benchmarks", Run::overruledAuthors),
            Aspect.of("another --shard", run -> Optional.ofNullable(run.setup().shard())),
            Aspect.of("other axes", run -> run.setup().cells()),
            Aspect.of("other settings", run -> fixedPartOf(run.setup().settings())),
            Aspect.of(
                    "other settings",
                    run -> run.ofBenchmarks() && run.setup().command().contains(OptionTable.QUICK.name())),
            Aspect.of("other bytes to hash", run -> run.setup().payloads()),
            Aspect.of("another jar or source file", run -> run.setup().libraries()),
            Aspect.of("other JVM flags", Resumption::flagsOf),
            Aspect.of("another JVM", run -> run.setup().jvms()),
            Aspect.of(
                    "another version of hashbench",
                    run -> Stream.of("hashbench", "jmh")
                            .map(run.versions()::get)
                            .toList()),
            Aspect.of("another machine", run -> run.host().os()),
            new Aspect("another machine", (stored, fresh) -> stored.host().isLike(fresh.host())));

    private Resumption() {}

    /** The stored run with its failures forgotten, so that they are tried again. */
    static Run of(Run stored, Run fresh) {
        MUST_MATCH.stream()
                .filter(aspect -> !aspect.agrees().test(stored, fresh))
                .map(Aspect::name)
                .findFirst()
                .ifPresent(other -> {
                    throw new BadInputException("cannot resume: that run began with " + other
                            + (stored.overruledAuthors() ? ". Start" : ". Resume it as it began, or start")
                            + " anew with another --out.");
                });
        otherFlags(stored, fresh).ifPresent(source -> {
            throw new BadInputException("cannot resume: the "
                    + (source.equals(OptionTable.PARAM.name()) ? "values of " : "JVM flags from ") + source
                    + " are not those that the run began with. Put them back, or start anew with another --out.");
        });
        Settings settings = fresh.setup().settings();
        // The budget may be a new one, and the stored command must then name it.
        Setup setup = settings.goal() == null
                ? stored.setup()
                : fresh.setup()
                        .withSettings(settings.withForks(
                                Math.max(stored.setup().settings().forks(), settings.forks())));
        Run resumed = stored.withComplete(false)
                .withSetup(setup)
                .withGaps(stored.gaps().stream().filter(gap -> !gap.failed()).toList());
        String commit = fresh.versions().get(Run.COMMIT);
        return commit == null || commit.equals(stored.versions().get(Run.COMMIT))
                ? resumed
                : resumed.withNote("this run was resumed with another build of hashbench, from commit " + commit + ".");
    }

    /** The source of flags that differs. Of an older result only its warnings tell which variables were set. */
    private static Optional<String> otherFlags(Run stored, Run fresh) {
        Map<String, String> before = stored.setup().flagPrints();
        Map<String, String> now = Objects.requireNonNullElse(fresh.setup().flagPrints(), Map.of());
        if (before == null) {
            return ForkFlags.INJECTING_VARIABLES.stream()
                    .filter(name ->
                            now.containsKey(name) != stored.notes().stream().anyMatch(note -> note.startsWith(name)))
                    .findFirst();
        }
        return Stream.concat(before.keySet().stream(), now.keySet().stream())
                // An earlier release kept more digits of some.
                .filter(source -> !before.getOrDefault(source, "").startsWith(now.getOrDefault(source, "none")))
                .findFirst();
    }

    /** The settings less what may change as a run goes on: with a goal, its rounds so far and its budget. */
    public static String fixedPartOf(Settings settings) {
        Goal goal = settings.goal();
        // Stored ranks have the fingerprint of this very text, so it cannot be left to the record.
        return String.format(
                Locale.ROOT,
                "Settings[forks=%s, schedule=%s, timeNanos=%s, warmupNanos=%s, seed=%s, counters=%s, baseline=%s]",
                goal == null
                        ? settings.forks()
                        : "until " + goal.precision() + " " + goal.threshold() + " " + settings.stretched(),
                settings.schedule(),
                settings.timeNanos(),
                settings.warmupNanos(),
                settings.seed(),
                settings.counters(),
                settings.baseline());
    }

    private static List<String> flagsOf(Run run) {
        String option = OptionTable.JVM_ARGS.name();
        return run.setup().valuesOf(option).stream()
                .map(flags -> StoredCommand.scrub(option, flags))
                .toList();
    }
}
