package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.digest.Algorithm;
import hashbench.study.Catalogue;
import hashbench.study.Study;
import java.util.Iterator;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Prints a script that lets bash or zsh complete the commands, options and names of `hashbench`.",
        footer = {
            "%nExample:",
            "  hashbench() { java -jar /path/to/hashbench.jar \"$@\"; }",
            "  eval \"$(hashbench completion)\""
        })
final class CompletionCommand extends Subcommand {
    @Override
    public Integer call() {
        // Not println: a shell wants a bare line feed on Windows too.
        output().out().print(AutoComplete.bash(spec.root().name(), spec.root().commandLine()) + "\n");
        output().out().flush();
        return ExitStatus.DONE;
    }

    static final class Algorithms implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Algorithm.values()).map(Algorithm::id).iterator();
        }
    }

    static final class Papers implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.concat(Catalogue.papers().stream().map(Study::id), Stream.of("all"))
                    .iterator();
        }
    }

    static final class Labs implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalogue.labs().stream().map(Study::id).iterator();
        }
    }
}
