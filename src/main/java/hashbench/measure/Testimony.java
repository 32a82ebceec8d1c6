package hashbench.measure;

import com.sun.management.HotSpotDiagnosticMXBean;
import hashbench.digest.DigestProvider;
import hashbench.digest.Library;
import hashbench.digest.Receipt;
import hashbench.digest.Streams;
import hashbench.result.ForkJvm;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What a fork reports when it is done: what it ran on, what it loaded, and what it computed. Lists are one per line. */
record Testimony(Map<String, String> facts) {
    private static final List<String> INTRINSICS =
            List.of("UseMD5Intrinsics", "UseSHA256Intrinsics", "UseSHA512Intrinsics", "UseSHA3Intrinsics");

    /** Runs in the fork, after the last measured turn. */
    static Testimony gather() throws IOException {
        Map<String, String> facts = new LinkedHashMap<>();
        // First, since finding a library's version loads hundreds of classes.
        SystemFiles.bytes("/proc/self/status", "VmHWM").ifPresent(bytes -> facts.put("peakRss", bytes.toString()));
        facts.put("jvm", Jvm.describe(System::getProperty));
        facts.put(
                "flags", String.join("\n", ManagementFactory.getRuntimeMXBean().getInputArguments()));
        facts.put("blackhole", Boolean.getBoolean("compilerBlackholesEnabled") ? "compiler" : "full");
        INTRINSICS.forEach(name -> vmOption(name).ifPresent(value -> facts.put(name, value)));

        List<Receipt> receipts = Receipt.collect();
        facts.put("operations", lines(receipts, receipt -> Long.toString(receipt.operations())));
        facts.put("results", lines(receipts, Receipt::lastResult));
        facts.put("threads", Integer.toString(receipts.size()));
        receipts.get(0).stopwatchMillis().ifPresent(millis -> facts.put("stopwatch", Long.toString(millis)));
        DigestProvider provider = receipts.get(0).provider();
        facts.put("provider", provider.version());
        if (provider instanceof Library library) {
            facts.put("librarySha256", Streams.sha256(library.loadedFrom()));
        }
        return new Testimony(facts);
    }

    private static String lines(List<Receipt> receipts, Function<Receipt, String> part) {
        return receipts.stream().map(part).distinct().collect(Collectors.joining("\n"));
    }

    private static Optional<String> vmOption(String name) {
        try {
            return Optional.ofNullable(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class))
                    .map(vm -> vm.getVMOption(name).getValue());
        } catch (IllegalArgumentException notInThisJvm) {
            return Optional.empty();
        }
    }

    /** Whether there were that many threads, and every one did exactly that many operations. */
    boolean did(int threads, long operations) {
        return fact("threads").equals(Integer.toString(threads))
                && fact("operations").equals(Long.toString(operations));
    }

    /** Whether every thread's last operation gave this result. */
    boolean computed(String hex) {
        return fact("results").equals(hex);
    }

    boolean loadedLibrary(String sha256) {
        return fact("librarySha256").equals(sha256);
    }

    Optional<Long> peakRssBytes() {
        return Optional.ofNullable(facts.get("peakRss")).map(Long::parseLong);
    }

    Optional<Long> stopwatchMillis() {
        return Optional.ofNullable(facts.get("stopwatch")).map(Long::parseLong);
    }

    ForkJvm jvm(Cell cell) {
        Map<String, Boolean> intrinsics = new TreeMap<>();
        INTRINSICS.stream()
                .filter(facts::containsKey)
                .forEach(name -> intrinsics.put(name, Boolean.valueOf(fact(name))));
        List<String> flags = fact("flags")
                .lines()
                .filter(flag -> !flag.matches("(-XX:CompileCommandFile=|-XX:ErrorFile=|-DcompilerBlackholesEnabled|-D"
                        + Gate.PORT_PROPERTY + ").*"))
                .map(Privacy::scrubFlag)
                .distinct()
                .toList();
        return new ForkJvm(
                fact("jvm"),
                cell.hasOwnHash() ? "a few lines of Java in the trap" : fact("provider"),
                flags,
                fact("blackhole"),
                intrinsics);
    }

    private String fact(String name) {
        return facts.getOrDefault(name, "");
    }
}
