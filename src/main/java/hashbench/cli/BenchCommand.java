package hashbench.cli;

import hashbench.measure.Agenda;
import hashbench.measure.Engine;
import hashbench.plan.OptionTable;
import hashbench.plan.Planner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "bench",
        description = "Measures your own JMH benchmarks, in forks that take turns. Their code runs with your rights.",
        footer = {
            "%nExamples:",
            "  hashbench bench Sorting.java --quick",
            "  hashbench bench target/benchmarks.jar --include Parser --param \"size=10,1000\" --precision 2%%",
            "  hashbench bench src/jmh/java --classpath target/classes --profile"
        },
        abbreviateSynopsis = true,
        sortOptions = false)
final class BenchCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "SOURCE",
            description = "A .java file, a folder of sources or of classes, or a jar, with or without JMH in it.")
    List<Path> sources = new ArrayList<>();

    @Mixin
    Driver driver;

    @Override
    public Integer call() throws IOException {
        return driver.drive(
                Agenda.of(new Engine(Planner.planBenchmarks(request(OptionTable.BENCH), sources))), output());
    }
}
