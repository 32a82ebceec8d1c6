package hashbench.compare;

import hashbench.result.Axis;
import hashbench.result.ForkJvm;
import hashbench.result.JmhFile;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Setup.PayloadInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What, other than the change under test, may lie behind a difference between two stored results. */
final class Caveats {
    private static final String DRIFT =
            "the two were measured apart, so the machine's drift is in the ratios and not in their intervals."
                    + " Comparing two jars measures them in turns.";

    private Caveats() {}

    static List<String> between(Run before, Run after) {
        List<String> caveats = new ArrayList<>();
        if (!before.host().isLike(after.host())
                || !before.host().os().equals(after.host().os())) {
            differ(
                    caveats,
                    "machine",
                    before,
                    after,
                    run -> List.of(run.host().cpu() + ", " + run.host().cores() + " cores, "
                            + run.host().os()));
        }
        differ(
                caveats,
                "JVM",
                before,
                after,
                run -> run.forks().stream().map(fork -> fork.jvm().version()).toList());
        differ(caveats, "warm-up", before, after, run -> List.of(warmUp(run)));
        if (before.ofBenchmarks()) {
            differ(
                    caveats,
                    "effort",
                    before,
                    after,
                    run -> List.of(
                            run.setup().command().contains("--quick")
                                    ? "--quick"
                                    : run.setup().settings().timeNanos() == null
                                            ? "the benchmarks' own"
                                            : "--time " + run.setup().settings().timeNanos() / 1_000_000 + "ms"));
        }
        Map<Key, Sample> old = before.samples().stream().collect(Collectors.toMap(Sample::cell, sample -> sample));
        boolean otherFlags = after.samples().stream()
                .anyMatch(sample ->
                        old.containsKey(sample.cell()) && !flags(sample).equals(flags(old.get(sample.cell()))));
        if (otherFlags || !names(before, Axis.JVM_ARGS).equals(names(after, Axis.JVM_ARGS))) {
            caveats.add("the JVM flags differ.");
        }
        // Sizes that only one side has are missing cells, and no difference of payload.
        Set<Long> sizes = sizes(before);
        sizes.retainAll(sizes(after));
        differ(
                caveats,
                "payload",
                before,
                after,
                run -> run.setup().payloads().stream()
                        .filter(payload -> sizes.contains(payload.size()))
                        .map(payload -> payload.kind() + " " + payload.sha256().replaceFirst("(?s)(?<=^.{8}).*", ""))
                        .toList());
        if (!before.complete() || !after.complete()) {
            caveats.add("the " + (before.complete() ? "new" : "old") + " run is incomplete. Finish it with --resume.");
        }
        caveats.add(before.equals(after) ? "both sides are the same run." : DRIFT);
        return caveats;
    }

    static List<String> between(JmhFile before, JmhFile after) {
        List<String> caveats = new ArrayList<>();
        boolean jvmsKnown = !before.jvms().isEmpty() && !after.jvms().isEmpty();
        if (jvmsKnown) {
            differ(caveats, "JVM", before, after, JmhFile::jvms);
        }
        caveats.add(
                before.host() != null && after.host() != null
                        ? DRIFT
                        : "these files do not name their machine" + (jvmsKnown ? "" : " or JVM")
                                + ", which may differ. Even on one machine, its drift is in the ratios and not in their intervals.");
        before.notes().forEach(note -> caveats.add("in old, " + note));
        after.notes().forEach(note -> caveats.add("in new, " + note));
        return caveats;
    }

    private static <T> void differ(
            List<String> caveats, String what, T before, T after, Function<T, List<String>> aspect) {
        Set<String> old = new TreeSet<>(aspect.apply(before));
        Set<String> current = new TreeSet<>(aspect.apply(after));
        if (!old.equals(current) && !old.isEmpty() && !current.isEmpty()) {
            caveats.add("the " + what + " differs: old has " + firstOwn(old, current) + "; new has "
                    + firstOwn(current, old) + ".");
        }
    }

    private static String firstOwn(Set<String> ours, Set<String> theirs) {
        return ours.stream()
                .filter(value -> !theirs.contains(value))
                .findFirst()
                .orElse(ours.iterator().next());
    }

    private static String warmUp(Run run) {
        Long nanos = run.setup().settings().warmupNanos();
        return nanos == null ? (run.ofBenchmarks() ? "the benchmarks' own" : "automatic") : nanos / 1_000_000 + " ms";
    }

    private static List<String> flags(Sample sample) {
        // A fork that is kept on one CPU is told how many there are, which makes it more like the others, and not less.
        return sample.forks().get(0).jvm().flags().stream()
                .filter(flag ->
                        !flag.equals(ForkJvm.PROCESSORS + sample.run().host().cores()))
                .toList();
    }

    static Set<String> names(Run run, String axis) {
        return run.setup().cells().stream().map(cell -> cell.get(axis)).collect(Collectors.toSet());
    }

    private static Set<Long> sizes(Run run) {
        return run.setup().payloads().stream().map(PayloadInfo::size).collect(Collectors.toCollection(HashSet::new));
    }
}
