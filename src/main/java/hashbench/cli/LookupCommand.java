package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.host.OwnProcess;
import hashbench.space.Match;
import hashbench.space.Vault;
import hashbench.support.BadInputException;
import hashbench.support.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lookup",
        description = "Prints `hash nonce` for each record whose hash starts with HEX. Exits with 1 if there is none.",
        footer = {
            "%nExamples:",
            "  hashbench space lookup my.vault c0ffe",
            "  hashbench space lookup my.vault --nearest 0123456789abcdef0123"
        })
final class LookupCommand extends Subcommand {
    private static final int MAX_DIGITS = 128;

    @Parameters(index = "0", paramLabel = "VAULT", description = "A file that `space plot` wrote.")
    Path path = Path.of("");

    @Parameters(index = "1", paramLabel = "HEX", description = "The prefix, or with --nearest the challenge.")
    String typed = "";

    @Option(
            names = "--nearest",
            description = "Print the one record whose hash is closest as a number, and hash its nonce again.")
    boolean nearest;

    private long found;

    @Override
    public Integer call() {
        String hex = SpaceCommand.hex("HEX", typed);
        if (hex.isEmpty() || hex.length() > MAX_DIGITS) {
            throw new BadInputException("HEX takes 1 to " + MAX_DIGITS + " hex digits, such as c0ffe.");
        }
        try (Vault vault = Vault.open(path)) {
            return nearest ? prove(vault, hex) : list(vault, hex);
        } catch (IOException e) {
            throw SpaceCommand.unreadable(path, e);
        }
    }

    private int list(Vault vault, String prefix) throws IOException {
        // Without a flush for each line, since a short prefix has millions.
        PrintWriter out = new PrintWriter(output().out());
        Optional<Long> before = OwnProcess.bytesFromDisk();
        vault.find(prefix, match -> {
            found++;
            out.println(match.hash() + " " + match.nonce());
        });
        out.flush();
        tell(Words.count(found, "record"), vault, before);
        return found > 0 ? ExitStatus.DONE : ExitStatus.NEGATIVE;
    }

    private int prove(Vault vault, String challenge) throws IOException {
        Optional<Long> before = OwnProcess.bytesFromDisk();
        Match winner = vault.nearest(challenge);
        tell("The nearest record", vault, before);
        String digest = vault.rehash(winner.nonce());
        if (!digest.startsWith(winner.hash())) {
            output().tell("hashbench: the proof fails: the nonce " + winner.nonce() + " hashes to " + digest
                    + ", and the vault has " + winner.hash() + ". Plot it again with --force.");
            return ExitStatus.NEGATIVE;
        }
        output().out().println(winner.hash() + " " + winner.nonce());
        output().err().println("Verified: its nonce hashes to " + digest + ".");
        return ExitStatus.DONE;
    }

    private void tell(String what, Vault vault, Optional<Long> diskBytesBefore) {
        String source = diskBytesBefore
                .map(before -> !OwnProcess.bytesFromDisk().equals(diskBytesBefore)
                        ? "from the disk"
                        : "served from the page cache")
                .orElse("perhaps from the page cache: this system does not tell");
        output().err().println(what + " in " + vault.reads() + " reads, " + source + ".");
    }
}
