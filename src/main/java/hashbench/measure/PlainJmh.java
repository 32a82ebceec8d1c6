package hashbench.measure;

import hashbench.plan.Trap;
import hashbench.support.BadInputException;
import hashbench.turns.RunnerInsides;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.ProfilersFailedException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** JMH's own command line over our benchmarks. Unlike JMH's main method, it does not call a failed run a success. */
public final class PlainJmh {
    private final String[] arguments;
    private final CommandLineOptions options;

    public PlainJmh(List<String> arguments) {
        RunnerInsides.prepare();
        // A benchmark that is wrong on purpose joins no table unless it is asked for by name.
        boolean trapNamed = arguments.stream().anyMatch(argument -> argument.contains("Trap"));
        Stream<String> exclusion = trapNamed ? Stream.empty() : Stream.of("-e", Trap.PATTERN);
        this.arguments = Stream.concat(exclusion, arguments.stream()).toArray(String[]::new);
        try {
            options = new CommandLineOptions(this.arguments);
        } catch (CommandLineOptionException e) {
            throw new BadInputException("JMH says: " + e.getMessage() + ". See `hashbench jmh -h`.");
        }
    }

    /** False if the arguments only ask for help or a list. */
    public boolean measures() {
        return !(options.shouldHelp()
                || options.shouldList()
                || options.shouldListWithParams()
                || options.shouldListProfilers()
                || options.shouldListResultFormats());
    }

    public void printInformation() throws IOException {
        org.openjdk.jmh.Main.main(arguments);
    }

    /** Returns whether it succeeded. JMH has printed the reason if not. The caller holds the {@link MachineLock}. */
    public boolean measure() {

        try {
            return !new Runner(new OptionsBuilder()
                            .parent(options)
                            .jvmArgsAppend(appendedFlags())
                            .shouldFailOnError(options.shouldFailOnError().orElse(true))
                            .build())
                    .run()
                    .isEmpty();
        } catch (NoBenchmarksException e) {
            throw new BadInputException(
                    "no benchmark matches " + String.join(" ", options.getIncludes()) + ". See `hashbench jmh -l`.");
        } catch (ProfilersFailedException e) {
            throw new BadInputException("JMH cannot start that profiler. See `hashbench jmh -lprof`.");
        } catch (RunnerException e) {
            return false;
        }
    }

    /** JMH's own forks look up the machine's name, which stalls for seconds on many Macs. With no hosts to search, that fails at once. */
    private String[] appendedFlags() {
        return Stream.concat(
                        Stream.of("-Djdk.net.hosts.file=no-hosts"),
                        options.getJvmArgsAppend().orElse(List.of()).stream())
                .toArray(String[]::new);
    }
}
