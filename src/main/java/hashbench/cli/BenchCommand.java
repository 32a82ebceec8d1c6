package hashbench.cli;

import hashbench.measure.Agenda;
import hashbench.measure.Engine;
import hashbench.plan.Builds;
import hashbench.plan.OptionTable;
import hashbench.plan.Plan;
import hashbench.plan.Planner;
import hashbench.plan.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "bench",
        description = "Measures your own JMH benchmarks, in forks that take turns. Their code runs with your rights.",
        footer = {
            "%nExamples:",
            "  hashbench bench Sorting.java --quick",
            "  hashbench bench . --exclude Slow --dry-run",
            "  hashbench bench target/benchmarks.jar --include Parser --param \"size=10,1000\" --precision 2%%",
            "  hashbench bench src/jmh/java --classpath target/classes --profile"
        },
        abbreviateSynopsis = true,
        sortOptions = false)
final class BenchCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "SOURCE",
            description =
                    "A Maven or Gradle project, a .java file, a folder of sources or of classes, or a jar, with or without JMH in it.")
    List<Path> sources = new ArrayList<>();

    @Mixin
    Driver driver;

    @Override
    public Integer call() throws IOException {
        Request typed = request(OptionTable.BENCH);
        Plan plan = driver.planning(
                new Builds(typed, output()::tell).areNeededFor(sources),
                Optional.empty(),
                output(),
                () -> Planner.planBenchmarks(typed, sources, output()::tell));
        return driver.drive(Agenda.of(new Engine(plan)), output());
    }
}
