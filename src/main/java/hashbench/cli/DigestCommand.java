package hashbench.cli;

import hashbench.digest.Algorithm;
import hashbench.digest.DigestProvider;
import hashbench.digest.Hasher;
import hashbench.digest.Providers;
import hashbench.digest.Streams;
import hashbench.measure.Names;
import hashbench.result.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "digest",
        description = "Prints the digests of files, as sha256sum does.",
        footer = {"%nExample:", "  hashbench digest -a blake3 backup.tar"})
final class DigestCommand extends Subcommand {
    @Option(
            names = {"-a", "--algorithm"},
            required = true,
            completionCandidates = CompletionCommand.Algorithms.class,
            paramLabel = "NAME",
            description = "See `list`.")
    String algorithmName = "";

    @Option(
            names = {"-p", "--provider"},
            paramLabel = "NAME",
            description = "Default: the one that is usually fastest.")
    @Nullable
    String providerName;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "- is standard input.")
    List<String> files = new ArrayList<>();

    @Override
    public Integer call() {
        Hasher hasher = hasher(Names.algorithm(algorithmName));
        int status = ExitStatus.DONE;
        for (String file : files) {
            try {
                output().out().println(line(digest(hasher, file), file));
            } catch (IOException e) {
                output().tell("hashbench: cannot read " + file + ": " + BadInputException.reason(e)
                        + ". Give the path of a readable file.");
                status = ExitStatus.BAD_INPUT;
            }
        }
        return status;
    }

    private Hasher hasher(Algorithm algorithm) {
        DigestProvider provider = providerName == null
                ? Providers.usuallyFastest(algorithm)
                : Names.choose("provider", providerName, Providers.bundled(), DigestProvider::name);
        if (!provider.offers(algorithm)) {
            throw new BadInputException(provider.name() + " does not offer " + algorithm.id() + ". Use -p "
                    + Providers.offering(algorithm).stream()
                            .map(DigestProvider::name)
                            .collect(Collectors.joining(" or "))
                    + ".");
        }
        return provider.openForUse(algorithm);
    }

    private static String digest(Hasher hasher, String file) throws IOException {
        if (file.equals("-")) {
            return Streams.hexDigest(hasher, System.in);
        }
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            return Streams.hexDigest(hasher, in);
        }
    }

    /** As in GNU coreutils, a leading backslash says that the name has escapes, so that a line is always one file. */
    private static String line(String hex, String name) {
        String escaped = name.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
        return (escaped.equals(name) ? "" : "\\") + hex + "  " + escaped;
    }
}
