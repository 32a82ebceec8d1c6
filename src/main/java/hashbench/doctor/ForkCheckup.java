package hashbench.doctor;

import hashbench.host.Cpu;
import hashbench.host.JavaHome;
import hashbench.measure.Engine;
import hashbench.measure.MachineLock;
import hashbench.measure.Step;
import hashbench.plan.OptionTable;
import hashbench.plan.Plan;
import hashbench.plan.Planner;
import hashbench.plan.Request;
import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Turn;
import hashbench.turns.Platform;
import hashbench.turns.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.StatUtils;

/** What {@code doctor} learns from one short round of real forks. The caller holds the {@link MachineLock}. */
public record ForkCheckup(Run run, Optional<List<String>> features) {
    private static final List<String> HASH_FEATURES = List.of("sha_ni", "sha2", "sha512", "sha3");
    private static final List<String> VECTOR_FEATURES = List.of("sse4_2", "avx2", "avx512f", "asimd", "sve");

    /** The slow tenth of the turns over the fast tenth. */
    private static final double NOISY = 1.15;

    public static ForkCheckup measure() throws IOException {
        Plan plan = Planner.plan(Request.NOTHING
                        .with(OptionTable.ALGORITHMS, "sha256,blake3")
                        .with(OptionTable.PROVIDERS, "all")
                        .with(OptionTable.SIZES, "64KiB")
                        .with(OptionTable.FORKS, "1"))
                .keeping(cell -> cell.get(Axis.ALGORITHM).equals("sha256")
                        || cell.get(Axis.PROVIDER).equals("vector"));
        Run run = new Engine(plan)
                .run(Optional.empty(), new Step.Context(unsaved -> {}, Path.of(""), Progress.UNHEARD, Platform.REAL));
        return new ForkCheckup(run, Cpu.features());
    }

    public List<Diagnosis> all() {
        Optional<Gap> failure = run.failures().stream().findFirst();
        if (failure.isPresent()) {
            return List.of(
                    Diagnosis.of(
                            "Forks",
                            failure.get().reason(),
                            true,
                            "Nothing can be measured until they run. Allow java to use loopback TCP, and unset any injected flags."));
        }
        return List.of(
                Diagnosis.fine("Forks", "they start, and their digests are right"),
                hashInstructions(),
                vectors(),
                noise());
    }

    private Optional<Sample> sample(String provider) {
        return run.samples().stream()
                .filter(sample -> sample.cell().get(Axis.PROVIDER).equals(provider))
                .findFirst();
    }

    private String cpuHas(List<String> wanted) {
        return features.map(all -> wanted.stream().filter(all::contains).collect(Collectors.joining(", ")))
                .map(found -> "the CPU has " + (found.isEmpty() ? "none" : found))
                .orElse("the CPU's are not known");
    }

    private Diagnosis hashInstructions() {
        Sample jdk = sample("jdk").orElseThrow();
        boolean used = jdk.forks().get(0).jvm().hasSha256Intrinsic();
        boolean present = features.map(all -> all.contains("sha_ni") || all.contains("sha2"))
                .orElse(false);
        return Diagnosis.of(
                "Hash instructions",
                String.format(
                        Locale.ROOT,
                        "%s; the JVM's SHA-256 intrinsic is %s, and gives about %.1fx Bouncy Castle's throughput",
                        cpuHas(HASH_FEATURES),
                        used ? "on" : "off",
                        jdk.speedOver(sample("bc").orElseThrow()).value()),
                !used,
                run.host().cpu().contains("Apple")
                        ? "On Apple silicon, JDK 17 leaves them unused. Use an arm64 JDK 21 or later."
                        : present
                                ? "The JVM leaves them unused. Remove -XX:-UseSHA, or use a newer JDK."
                                : "The lab `intrinsics` will show no effect. Try a newer JDK, or another machine for that lab.");
    }

    private Diagnosis vectors() {
        Optional<Sample> vector = sample("vector");
        String use = vector.map(sample -> "BLAKE3 runs as "
                        + sample.forks().get(0).jvm().providerVersion().replaceFirst(".*, ", ""))
                .orElseGet(() -> run.gaps().get(0).reason());
        // The option is this JVM's, and forks do not inherit its command line.
        if (vector.isPresent()
                && !use.contains("512-bit")
                && leavesAvx512Off(features.orElse(List.of()), JavaHome.option("UseAVX"))) {
            return Diagnosis.of(
                    "Vector instructions",
                    cpuHas(VECTOR_FEATURES) + "; " + use + "; this JVM leaves AVX-512 off",
                    true,
                    "Native code uses it. To see what Java gains from it, add --jvm-args usual= --jvm-args avx512=-XX:UseAVX=3.");
        }
        return Diagnosis.of(
                "Vector instructions",
                cpuHas(VECTOR_FEATURES) + "; " + use,
                vector.isEmpty(),
                "The provider `vector` will be skipped. Use a 64-bit HotSpot JVM, without -Xint or -XX:TieredStopAtLevel.");
    }

    /** HotSpot does that on early Skylakes, whose clock drops under AVX-512. */
    static boolean leavesAvx512Off(List<String> features, Optional<String> useAvx) {
        return features.contains("avx512f")
                && useAvx.filter(level -> !level.equals("3")).isPresent();
    }

    private Diagnosis noise() {
        double[] turns = sample("bc").orElseThrow().forks().get(0).measured().stream()
                .mapToDouble(Turn::nanosPerHash)
                .toArray();
        double spread = StatUtils.percentile(turns, 90) / StatUtils.percentile(turns, 10);
        return Diagnosis.of(
                "Noise",
                String.format(
                        Locale.ROOT,
                        "of %d turns of the same work, the slow tenth took %.0f%% longer than the fast tenth",
                        turns.length,
                        100 * (spread - 1)),
                spread > NOISY,
                "Trust ratios within one run, not absolute times. For small differences, use --forks 10 or a quieter machine.");
    }
}
