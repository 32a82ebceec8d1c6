package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Hasher;
import hashbench.digest.Providers;
import hashbench.digest.Streams;
import hashbench.plan.Libraries;
import hashbench.plan.OptionTable;
import hashbench.support.BadInputException;
import hashbench.support.Names;
import hashbench.usercode.SourceHash;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "digest",
        description = "Prints the digests of files, as sha256sum does.",
        footer = {
            "%nExamples:",
            "  hashbench digest -a blake3 backup.tar",
            "  hashbench digest --library mine=MySha.java notes.txt"
        })
final class DigestCommand extends Subcommand {
    @Option(
            names = {"-a", "--algorithm"},
            completionCandidates = CompletionCommand.Algorithms.class,
            paramLabel = "NAME",
            description = "See `list`. A --library in source form needs none.")
    @Nullable
    String algorithmName;

    @Option(
            names = {"-p", "--provider"},
            paramLabel = "NAME",
            description =
                    "Default: the --library, or else the one that is usually fastest. For BLAKE3 that is parallel, on all cores; vector has one thread.")
    @Nullable
    String providerName;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "- is standard input.")
    List<String> files = new ArrayList<>();

    @Override
    public Integer call() {
        Hasher hasher = hasher(Libraries.of(request(OptionTable.DIGEST)).all());
        int status = ExitStatus.DONE;
        for (String file : files) {
            try {
                output().out().println(line(digest(hasher, file), file));
            } catch (IOException e) {
                output().tell("hashbench: cannot read " + file + ": " + BadInputException.reason(e)
                        + ". Give the path of a readable file.");
                status = ExitStatus.BAD_INPUT;
            } catch (InvalidPathException e) {
                output().tell("hashbench: " + Failure.of(e));
                status = ExitStatus.BAD_INPUT;
            }
        }
        return status;
    }

    private Optional<DigestProvider> chosenProvider(List<DigestProvider> libraries) {
        if (providerName != null) {
            return Optional.of(Names.choose(
                    "provider",
                    providerName,
                    Stream.concat(Providers.bundled().stream(), libraries.stream())
                            .toList(),
                    DigestProvider::name));
        }
        if (libraries.size() > 1) {
            throw new BadInputException("there are " + libraries.size() + " libraries. Choose one with -p NAME.");
        }
        return libraries.stream().findFirst();
    }

    private Algorithm algorithm(Optional<DigestProvider> chosen) {
        if (chosen.isPresent() && chosen.get() instanceof SourceHash hash) {
            if (algorithmName == null || (hash.isOwnHash() && Names.same(algorithmName, hash.name()))) {
                return hash.algorithm().orElse(SourceHash.STAND_IN);
            }
            if (hash.isOwnHash()) {
                throw new BadInputException(
                        hash.name() + " is a hash of its own, and not " + algorithmName + ". Leave out -a.");
            }
        }
        if (algorithmName == null) {
            throw new BadInputException("digest needs an algorithm. Add --algorithm NAME, as in -a sha256.");
        }
        return Algorithm.named(algorithmName);
    }

    private Hasher hasher(List<DigestProvider> libraries) {
        Optional<DigestProvider> chosen = chosenProvider(libraries);
        Algorithm algorithm = algorithm(chosen);
        DigestProvider provider = chosen.orElseGet(() -> Providers.usuallyFastestOnAllCores(algorithm));
        if (!provider.offers(algorithm)) {
            throw new BadInputException(provider.name() + " does not offer " + algorithm.id() + ". Use -p "
                    + Providers.namesOffering(algorithm, " or ")
                    + ".");
        }
        return Libraries.started(provider, () -> provider.openForUse(algorithm));
    }

    private static String digest(Hasher hasher, String file) throws IOException {

        return file.equals("-") ? Streams.hexDigest(hasher, System.in) : Streams.hexDigest(hasher, Path.of(file));
    }

    /** As in GNU coreutils, a leading backslash says that the name has escapes, so that a line is always one file. */
    private static String line(String hex, String name) {
        String escaped = name.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
        return (escaped.equals(name) ? "" : "\\") + hex + "  " + escaped;
    }
}
