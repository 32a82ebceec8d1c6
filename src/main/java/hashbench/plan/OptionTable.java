package hashbench.plan;

import hashbench.digest.Algorithm;
import hashbench.digest.Payload;
import hashbench.digest.Workload;
import hashbench.result.Schedule;
import hashbench.stats.LogMean;
import hashbench.support.Names;
import hashbench.support.Sizes;
import hashbench.usercode.Target;
import hashbench.usercode.UserFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every option that says what to measure. The command line, the planner and study files all read it here. */
public final class OptionTable {
    public static final String FIVE_HASHES = "sha256,keccak256,blake2b-256,blake3,sha512";

    public static final Option<List<Algorithm>> ALGORITHMS = Option.list(
                    "-a --algorithms NAMES",
                    "See `list`; or all, for every cryptographic one.",
                    (option, names) -> Contenders.algorithms(names))
            .orElse(FIVE_HASHES);

    public static final Option<List<String>> PROVIDERS = Option.list(
            "-p --providers NAMES",
            "bc, jdk, vector, parallel, sphlib, hash4j, a --library name; or all, for every one but parallel. Default: the first of these that has the algorithm, and every --library.",
            (option, names) -> names);

    public static final Option<List<Long>> SIZES = Option.list(
                    "--sizes SIZES",
                    "Such as 64, 4KiB, 1MB (10^6) or 1MiB (2^20), from 0 to 1GiB. 1..1MiB doubles.",
                    OptionValues::sizes)
            .orElse("1MB");

    public static final Option<List<Payload>> PAYLOADS = Option.list(
                    "--payloads KINDS",
                    "json, random, structured, zeros, ones.",
                    OptionValues.choices("payload", Payload.values()))
            .orElse("json");

    public static final Option<Source> INPUT =
            Option.once("--input FILE", "Hash this file's bytes instead.", OptionValues::input);

    public static final Option<List<Workload>> WORKLOADS = Option.list(
                    "--workloads NAMES",
                    "message, buffer, file, batch, changing, mac, mixed, mining, plot, lookup.",
                    OptionValues.choices("workload", Workload.values()))
            .orElse("message");

    public static final Option<List<Trap>> TRAPS =
            Option.list("--traps NAMES", "Wrong ways to hash a message.", OptionValues.choices("trap", Trap.values()));

    public static final Option<List<Long>> K = Option.list(
                    "-k NUMBERS", "For plot and lookup: vaults of 2^K records, 12 to 30.", OptionValues.counts(30))
            .orElse("20");

    public static final Option<List<Long>> LOOPS = Option.list(
            "--loops COUNTS",
            "Measure exactly this many hashes in each fork.",
            OptionValues.counts(1_000_000_000_000L));

    public static final Option<Long> TIME = Option.once(
            "--time TIME",
            "Or measure for this long in each fork. Default: 1s, or 200ms where rounds are added.",
            OptionValues::nanos);

    public static final Option<Long> FORKS = Option.once(
            "--forks COUNT",
            "How often to measure each thing, every time in a new JVM (a fork). Default: 5.",
            OptionValues.count(LogMean.MAX_ROUNDS));

    public static final Option<Double> PRECISION = Option.once(
            "--precision PERCENT",
            "In place of --forks: add rounds until every ratio is known this well, such as 2%%. The budget is then 10min unless given.",
            OptionValues::precision);

    public static final Option<Long> BUDGET = Option.once(
            "--budget TIME",
            "In place of --forks: start no round that would end after this time, such as 3min.",
            OptionValues::budget);

    public static final Option<Optional<Long>> WARMUP = Option.once(
                    "--warmup TIME",
                    "A time, or 0 for a cold JVM. Default: until the speed has settled.",
                    OptionValues::nanosOrAutomatic)
            .orElse("auto");

    public static final Option<Boolean> QUICK = Option.flag("--quick", "Less effort: 3 forks of 200ms.");

    public static final Option<Schedule> SCHEDULE = Option.once(
                    "--schedule ORDER",
                    "turns; rounds (one fork at a time); or sequential (JMH's own order).",
                    (option, name) -> Names.choose("schedule", name, Schedule.values()))
            .orElse("turns");

    public static final int MAX_THREADS = 1024;

    public static final Option<List<Long>> THREADS = Option.list(
                    "--threads COUNTS", "Threads in each process.", OptionValues.counts(MAX_THREADS))
            .orElse("1");

    public static final Option<List<Long>> PROCESSES = Option.list(
                    "--processes COUNTS", "JVMs that hash at once.", OptionValues.counts(256))
            .orElse("1");

    public static final Option<List<Named>> JVM = Option.named(
            "--jvm NAME=HOME", "Measure on this JDK. Repeat it to compare. Default: this JVM.", "25=/path/to/jdk-25");

    public static final Option<List<Named>> JVM_ARGS = Option.named(
            "--jvm-args NAME=FLAGS",
            "Measure with these JVM flags. Repeat it to compare; NAME= alone means no flags.",
            "nosha=-XX:-UseSHA");

    public static final Option<List<Named>> LIBRARY = Option.named(
            "--library NAME=FILE",
            "Add a provider: another Bouncy Castle, a JCA provider's jar, or a .java file with public static byte[] hash(byte[]).",
            "old=bcprov-1.79.jar");

    public static final Option<List<UserFile>> CLASSPATH = Option.repeated(
            "--classpath PATHS", "The jars and folders that your code needs, as for java -cp.", Target::classPath);

    public static final Option<Boolean> EXERCISE =
            Option.flag("--exercise", "Add the slow SHA-256 of the lab optimise, as the provider naive.");

    public static final Option<List<Pattern>> INCLUDE = Option.repeated(
            "--include REGEX",
            "Only the benchmarks whose full name holds a match. Repeat it for more.",
            OptionValues::patterns);

    public static final Option<List<Pattern>> EXCLUDE = Option.repeated(
            "--exclude REGEX",
            "Leave out the benchmarks whose full name holds a match. Repeat it for more.",
            OptionValues::patterns);
    public static final Option<String> BUILD = Option.once(
            "--build COMMAND",
            "Run this in place of Maven or Gradle. The source is then what it makes.",
            (option, line) -> line);
    public static final Option<List<String>> BUILD_ARGS = Option.once(
            "--build-args ARGS",
            "More options for Maven or Gradle, as in --build-args=-Pbenchmarks.",
            (option, line) -> JvmArgs.split(line));
    public static final Option<List<UserFile>> OLD_CLASSPATH = Option.repeated(
            "--old-classpath PATHS",
            "What only the old benchmarks need, such as the old version of a library.",
            Target::classPath);
    public static final Option<List<UserFile>> NEW_CLASSPATH =
            Option.repeated("--new-classpath PATHS", "The same for the new ones.", Target::classPath);
    public static final Option<Map<String, List<String>>> PARAM = Option.repeated(
            "--param NAME=A,B",
            "These values in place of those of a @Param; \\, is a comma within one. Repeat it for more.",
            OptionValues::parameters);

    public static final Option<Boolean> PROFILE = Option.flag(
            "--profile", "Also say why: the hot lines, the JIT's decisions, flame graphs and machine code.");

    public static final Option<String> BASELINE = Option.once(
            "--baseline NAME",
            "The algorithm, provider or AXIS=VALUE that ratios refer to. Default: the first.",
            (option, text) -> text);

    public static final Option<Boolean> COUNTERS =
            Option.flag("--counters", "Also count cycles, cache misses and energy, where Linux allows.");

    public static final Option<Long> MEMORY = Option.once(
            "--memory SIZE",
            "The most that live forks may take together. Default: most of what is free.",
            (option, text) -> Sizes.parse(text));

    public static final Option<Long> SEED = seed("Of the payloads and of the order of turns.");

    /** In the order of the help: the common ones first. */
    public static final List<Option<?>> RUN = List.of(
            QUICK,
            ALGORITHMS,
            PROVIDERS,
            SIZES,
            LOOPS,
            LIBRARY,
            PROFILE,
            TIME,
            FORKS,
            THREADS,
            JVM,
            JVM_ARGS,
            WORKLOADS,
            PAYLOADS,
            INPUT,
            BASELINE,
            PRECISION,
            BUDGET,
            WARMUP,
            SCHEDULE,
            PROCESSES,
            K,
            CLASSPATH,
            COUNTERS,
            MEMORY,
            SEED);

    /** A benchmark counts its own operations, so there are no loops. */
    public static final List<Option<?>> BENCH = List.of(
            QUICK.helping("Less effort: 3 forks, each cut to 1s of warm-up and 200ms of measuring."),
            INCLUDE,
            EXCLUDE,
            PARAM,
            CLASSPATH,
            PROFILE,
            BUILD,
            BUILD_ARGS,
            TIME.helping("The length of each measured iteration, as JMH's -r. Default: what @Measurement says."),
            FORKS,
            PRECISION,
            BUDGET,
            WARMUP.helping(
                    "The length of each warm-up iteration, as JMH's -w; 0 for a cold JVM. Default: what @Warmup says."),
            SCHEDULE.helping(
                    "turns, where they do not change the answer; rounds (one fork at a time); or sequential (JMH's own order). Default: turns."),
            THREADS.helping("In place of @Threads."),
            JVM,
            JVM_ARGS,
            BASELINE.helping("The benchmark or PARAMETER=VALUE that ratios refer to. Default: the first of its class."),
            MEMORY,
            seed("Of the order of turns."));

    /** Those of {@code run} and {@code bench}, less those that the two sides and the threshold decide. */
    public static final List<Option<?>> COMPARE = Stream.concat(
                    RUN.stream(), Stream.of(INCLUDE, EXCLUDE, PARAM, BUILD, BUILD_ARGS, OLD_CLASSPATH, NEW_CLASSPATH))
            .filter(option -> !List.of(PROVIDERS, LIBRARY, BASELINE, PRECISION).contains(option))
            .toList();

    public static final List<Option<?>> DIGEST = List.of(LIBRARY, CLASSPATH);

    /** They hold for each timed part of a study. */
    public static final List<Option<?>> REPRODUCE = List.of(
            FORKS.helping("This many rounds in every part, in place of the study's own number."),
            PRECISION,
            BUDGET,
            JVM.helping("Measure on this JDK, in place of this JVM."),
            LIBRARY.helping(
                    "In place of the bundled Bouncy Castle: another version's jar, a JCA provider's jar, or a .java file."),
            CLASSPATH);

    private OptionTable() {}

    public static Option<Long> seed(String help) {
        return Option.once("--seed NUMBER", help, OptionValues::wholeNumber)
                .orElse(Long.toString(Payload.DEFAULT_SEED));
    }
}
