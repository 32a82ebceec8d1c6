package hashbench.cli;

import hashbench.plan.Option;
import hashbench.plan.OptionTable;
import hashbench.plan.Request;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Gives a command its rows of the {@link OptionTable}. Their values stay text here: the planner reads them, and words the refusals. */
final class TableOptions {
    private TableOptions() {}

    static CommandSpec addTo(CommandSpec command, List<Option<?>> table) {
        for (Option<?> row : table) {

            OptionSpec.Builder option = OptionSpec.builder(row.names().toArray(String[]::new))
                    .description(row.help())
                    // Those after the first few follow --out.
                    .order(table.indexOf(row) + (table.indexOf(row) < Driver.OUT_ORDER ? 0 : 1));
            switch (row.use()) {
                case SWITCH -> option.arity("0");
                case ONCE -> option.type(String.class).paramLabel(row.label());
                case LIST, REPEATED ->
                    option.type(List.class).auxiliaryTypes(String.class).paramLabel(row.label());
            }
            if (row.name().equals(OptionTable.ALGORITHMS.name())) {
                option.completionCandidates(new CompletionCommand.Algorithms());
            }
            command.addOption(option.build());
        }
        return command;
    }

    /** The table's options that were given, as they were typed. */
    static Request request(ParseResult parsed, List<Option<?>> table) {
        Map<String, List<String>> options = new LinkedHashMap<>();
        for (OptionSpec option : parsed.matchedOptions()) {
            table.stream()
                    .filter(row -> row.name().equals(option.longestName()))
                    .forEach(row -> options.put(
                            row.name(),
                            row.use() == Option.Use.SWITCH ? List.of() : List.copyOf(option.originalStringValues())));
        }
        return new Request(options);
    }

    /** Reads the arguments that a run stored. */
    static Request request(List<String> arguments) {
        CommandLine parser = new CommandLine(addTo(CommandSpec.create(), OptionTable.RUN)).setExpandAtFiles(false);
        return request(parser.parseArgs(arguments.toArray(String[]::new)), OptionTable.RUN);
    }
}
