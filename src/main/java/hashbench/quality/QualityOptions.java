package hashbench.quality;

import hashbench.plan.Option;
import hashbench.plan.OptionTable;
import hashbench.plan.OptionValues;
import java.util.List;

/** The options of {@code quality}, on the command line and in study files. */
public final class QualityOptions {
    public static final Option<List<QualityTarget>> ALGORITHMS = Option.list(
                    "-a --algorithms NAMES",
                    "See `list`; all; or the weak controls crc32 and adler32. Default: those of `run`, and md5.",
                    (option, names) -> QualityTarget.all(names))
            .orElse(OptionTable.FIVE_HASHES + ",md5");

    public static final Option<List<MessageKind>> PAYLOADS = Option.list(
                    "--payloads KINDS",
                    "random, structured, edge. Default: all three.",
                    OptionValues.choices("payload", MessageKind.values()))
            .orElse("random,structured,edge");

    public static final Option<List<Long>> SIZES = Option.list(
                    "--sizes SIZES", "Of the messages, from 32 to 4KiB.", OptionValues::sizes)
            .orElse("32");

    public static final Option<Long> SAMPLES = Option.once(
            "--samples COUNT",
            "Digests of each kind, from 256 to 1048576. Default: 262144.",
            OptionValues.count(1 << 20));

    public static final List<Option<?>> ALL = List.of(
            ALGORITHMS,
            PAYLOADS,
            SIZES,
            SAMPLES,
            OptionTable.LIBRARY,
            OptionTable.CLASSPATH,
            Option.flag(OptionTable.QUICK.name(), "Less effort: 32768 samples."),
            OptionTable.seed("Of the messages."));

    private QualityOptions() {}
}
