package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.measure.MachineLock;
import hashbench.measure.PlainJmh;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "jmh",
        description = "JMH's own command line, over the same benchmark. `jmh -h` lists JMH's options.",
        footer = {
            "%nExamples:",
            "  hashbench jmh -p algorithm=blake3 -p \"provider=bc,vector\"",
            "  hashbench jmh DeadCodeTrap -p algorithm=sha256 -p size=1024 -f 1",
            "%nJMH's options:"
        })
final class JmhCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "ARGUMENT", description = "Passed on to JMH.")
    List<String> arguments = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        PlainJmh jmh = new PlainJmh(arguments.stream()
                .map(argument -> argument.equals("--help") ? "-h" : argument)
                .toList());
        if (arguments.contains("--help")) {
            spec.commandLine().usage(spec.commandLine().getOut());
        }
        if (!jmh.measures()) {
            jmh.printInformation();
            return ExitStatus.DONE;
        }
        MachineLock lock = MachineLock.acquire(spec.commandLine().getErr()::println);
        try (lock) {
            return jmh.measure() ? ExitStatus.DONE : ExitStatus.MEASUREMENT_FAILED;
        }
    }
}
