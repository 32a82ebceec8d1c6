package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.cli.console.ProgressBar;
import hashbench.space.Audit;
import hashbench.space.Vault;
import hashbench.space.VaultException;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description =
                "Proves a vault complete and intact by hashing every nonce again. Exits with 1 and says where if it is not.",
        footer = {"%nExample:", "  hashbench space verify my.vault"})
final class VerifyCommand extends Subcommand {
    private static final int MAX_THREADS = 8;

    @Parameters(paramLabel = "VAULT", description = "A file that `space plot` wrote.")
    Path path = Path.of("");

    @Override
    public Integer call() {
        ProgressBar bar = new ProgressBar(output().err());
        try (Vault vault = Vault.open(path)) {
            int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
            Audit.of(vault, threads, SpaceCommand.hashers(vault.recipe()), share -> bar.show(share, "verifying"));
            bar.clear();
            output().out().println(path + " is complete and intact: " + SpaceCommand.describe(vault.recipe()) + ".");
            return ExitStatus.DONE;
        } catch (VaultException e) {
            bar.clear();
            output().tell("hashbench: " + e.getMessage());
            return ExitStatus.NEGATIVE;
        } catch (IOException e) {
            throw SpaceCommand.unreadable(path, e);
        }
    }
}
