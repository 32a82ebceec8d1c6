package hashbench.cli;

import hashbench.plan.Option;
import hashbench.plan.Request;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: help, a version, and somewhere to print. */
@Command(mixinStandardHelpOptions = true, versionProvider = Main.Version.class)
abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    Output output() {
        return new Output(
                spec.commandLine().getOut(),
                spec.commandLine().getErr(),
                spec.commandLine().getParseResult().hasMatchedOption(Output.LATEX));
    }

    /** What was typed of these options. */
    Request request(List<Option<?>> table) {
        return TableOptions.request(spec.commandLine().getParseResult(), table);
    }
}
