package hashbench.turns.fork;

import hashbench.host.JavaHome;
import hashbench.host.OwnProcess;
import hashbench.result.ForkJvm;
import hashbench.support.Privacy;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What a fork reports when it is done: what it ran on, and whatever its gate adds. Lists are one per line. */
public record ForkSummary(Map<String, String> facts) {
    private static final List<String> INTRINSICS =
            List.of("UseMD5Intrinsics", "UseSHA256Intrinsics", "UseSHA512Intrinsics", "UseSHA3Intrinsics");

    /** The flags that the harness adds. They hold paths, which differ from fork to fork. */
    private static final String HARNESS_FLAG =
            "(-XX:(CompileCommandFile|ErrorFile|ArchiveClassesAtExit|SharedArchiveFile)=|-D"
                    + ForkInsides.COMPILER_BLACKHOLES + ").*";

    /** Runs in the fork after its last turn, and adds facts for the parent to check. */
    public interface Witness {
        void addTo(Map<String, String> facts) throws IOException;
    }

    static ForkSummary gather(Witness witness) throws IOException {
        Map<String, String> facts = new LinkedHashMap<>();
        // First, since a witness may load hundreds of classes.
        OwnProcess.peakRssBytes().ifPresent(bytes -> facts.put("peakRss", bytes.toString()));
        facts.put("jvm", JavaHome.describe(System::getProperty));
        facts.put(
                "flags", String.join("\n", ManagementFactory.getRuntimeMXBean().getInputArguments()));
        facts.put("blackhole", Boolean.getBoolean(ForkInsides.COMPILER_BLACKHOLES) ? "compiler" : "full");
        INTRINSICS.forEach(name -> JavaHome.option(name).ifPresent(value -> facts.put(name, value)));
        witness.addTo(facts);
        return new ForkSummary(facts);
    }

    public Optional<Long> peakRssBytes() {
        return Optional.ofNullable(facts.get("peakRss")).map(Long::parseLong);
    }

    /** {@code library} is the one that did the work. */
    public ForkJvm jvm(String library) {
        Map<String, Boolean> intrinsics = new TreeMap<>();
        INTRINSICS.stream()
                .filter(facts::containsKey)
                .forEach(name -> intrinsics.put(name, Boolean.valueOf(fact(name))));
        List<String> flags = fact("flags")
                .lines()
                .filter(flag -> !flag.matches(HARNESS_FLAG))
                .map(Privacy::flag)
                .distinct()
                .toList();
        return new ForkJvm(fact("jvm"), library, flags, fact("blackhole"), intrinsics);
    }

    /** Empty if the fork did not tell it. */
    public String fact(String name) {
        return facts.getOrDefault(name, "");
    }
}
