package hashbench.cli;

import hashbench.measure.Request;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The options that say what to measure. They stay text here: the planner reads them, and words the refusals. */
final class RunOptions {
    private enum Use {
        SWITCH,
        ONCE,
        REPEATABLE
    }

    private record Definition(List<String> names, Use use, String label, String help) {}

    private static final List<Definition> DEFINITIONS = List.of(
            new Definition(
                    List.of("-a", "--algorithms"),
                    Use.REPEATABLE,
                    "NAMES",
                    "See `list`; or all. Default: sha256,keccak256,blake2b-256,blake3,sha512."),
            new Definition(
                    List.of("-p", "--providers"),
                    Use.REPEATABLE,
                    "NAMES",
                    "bc, jdk, vector, sphlib, a --library name, or all. Default: bc (or sphlib, where only it has the algorithm), and every --library."),
            new Definition(
                    List.of("--sizes"),
                    Use.REPEATABLE,
                    "SIZES",
                    "Such as 64, 4KiB, 1MB (10^6) or 1MiB (2^20), from 0 to 1GiB. 1..1MiB doubles. Default: 1MB."),
            new Definition(
                    List.of("--payloads"),
                    Use.REPEATABLE,
                    "KINDS",
                    "json, random, structured, zeros, ones. Default: json."),
            new Definition(List.of("--input"), Use.ONCE, "FILE", "Hash this file's bytes instead."),
            new Definition(
                    List.of("--workloads"),
                    Use.REPEATABLE,
                    "NAMES",
                    "message, file, batch, mining, plot, lookup. Default: message."),
            new Definition(
                    List.of("-k"),
                    Use.REPEATABLE,
                    "NUMBERS",
                    "For plot and lookup: vaults of 2^K records, 12 to 30. Default: 20."),
            new Definition(
                    List.of("--loops"), Use.REPEATABLE, "COUNTS", "Measure exactly this many hashes in each fork."),
            new Definition(List.of("--time"), Use.ONCE, "TIME", "Or measure for this long in each fork. Default: 1s."),
            new Definition(
                    List.of("--forks"), Use.ONCE, "COUNT", "Rounds, each with a new JVM for every cell. Default: 5."),
            new Definition(
                    List.of("--warmup"),
                    Use.ONCE,
                    "TIME",
                    "A time, or 0 for a cold JVM. Default: until the speed has settled."),
            new Definition(List.of("--quick"), Use.SWITCH, "", "Less effort: 3 forks of 200ms."),
            new Definition(
                    List.of("--schedule"),
                    Use.ONCE,
                    "ORDER",
                    "turns; rounds (one fork at a time, for cold JVMs); or sequential (JMH's own order). Default: turns."),
            new Definition(List.of("--threads"), Use.REPEATABLE, "COUNTS", "Threads in each process. Default: 1."),
            new Definition(List.of("--processes"), Use.REPEATABLE, "COUNTS", "JVMs that hash at once. Default: 1."),
            new Definition(
                    List.of("--jvm"),
                    Use.REPEATABLE,
                    "NAME=HOME",
                    "Measure on this JDK. Repeat it to compare. Default: this JVM."),
            new Definition(
                    List.of("--jvm-args"),
                    Use.REPEATABLE,
                    "NAME=FLAGS",
                    "Measure with these JVM flags. Repeat it to compare; NAME= alone means no flags."),
            new Definition(
                    List.of("--library"),
                    Use.REPEATABLE,
                    "NAME=JAR",
                    "Add another Bouncy Castle, or a JCA provider's jar, as a provider."),
            new Definition(
                    List.of("--baseline"),
                    Use.ONCE,
                    "NAME",
                    "The algorithm, provider or AXIS=VALUE that ratios refer to. Default: the first."),
            new Definition(
                    List.of("--counters"),
                    Use.SWITCH,
                    "",
                    "Also count cycles, cache misses and energy, where Linux allows."),
            new Definition(
                    List.of("--memory"),
                    Use.ONCE,
                    "SIZE",
                    "The most that live forks may take together. Default: most of what is free."),
            new Definition(
                    List.of("--seed"), Use.ONCE, "NUMBER", "Of the payloads and of the order of turns. Default: 42."));

    private RunOptions() {}

    static CommandSpec addTo(CommandSpec command, List<String> except) {
        for (Definition definition : DEFINITIONS) {
            if (!Collections.disjoint(definition.names(), except)) {
                continue;
            }
            OptionSpec.Builder option = OptionSpec.builder(definition.names().toArray(String[]::new))
                    .description(definition.help())
                    .order(DEFINITIONS.indexOf(definition));
            switch (definition.use()) {
                case SWITCH -> option.arity("0");
                case ONCE -> option.type(String.class).paramLabel(definition.label());
                case REPEATABLE ->
                    option.type(List.class).auxiliaryTypes(String.class).paramLabel(definition.label());
            }
            if (definition.names().contains("--algorithms")) {
                option.completionCandidates(new CompletionCommand.Algorithms());
            }
            command.addOption(option.build());
        }
        return command;
    }

    static Request request(ParseResult parsed) {
        Map<String, List<String>> options = new LinkedHashMap<>();
        for (OptionSpec option : parsed.matchedOptions()) {
            DEFINITIONS.stream()
                    .filter(definition -> definition.names().contains(option.longestName()))
                    .forEach(definition -> options.put(
                            option.longestName(),
                            definition.use() == Use.SWITCH ? List.of() : List.copyOf(option.originalStringValues())));
        }
        return new Request(options);
    }

    /** Reads the arguments that a run stored. */
    static Request request(List<String> arguments) {
        return request(new CommandLine(addTo(CommandSpec.create(), List.of()))
                .setExpandAtFiles(false)
                .parseArgs(arguments.toArray(String[]::new)));
    }
}
