package hashbench.cli;

import hashbench.space.Audit;
import hashbench.space.Vault;
import hashbench.space.VaultException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "verify",
        description =
                "Proves a vault complete and intact by hashing every nonce again. Exits with 1 and says where if it is not.",
        footer = {"%nExample:", "  hashbench space verify my.vault"},
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class)
final class VerifyCommand implements Callable<Integer> {
    private static final int MAX_THREADS = 8;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "VAULT", description = "A file that `space plot` wrote.")
    Path path = Path.of("");

    @Override
    public Integer call() {
        ProgressBar bar = new ProgressBar(spec.commandLine().getErr());
        try (Vault vault = Vault.open(path)) {
            int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
            Audit.of(vault, threads, SpaceCommand.hashers(vault.recipe()), share -> bar.show(share, "verifying"));
            bar.clear();
            spec.commandLine()
                    .getOut()
                    .println(path + " is complete and intact: " + SpaceCommand.describe(vault.recipe()) + ".");
            return ExitStatus.DONE;
        } catch (VaultException e) {
            bar.clear();
            Output.tell(spec.commandLine(), "hashbench: " + e.getMessage());
            return e.isDamage() ? ExitStatus.NEGATIVE : ExitStatus.BAD_INPUT;
        } catch (IOException e) {
            throw SpaceCommand.unreadable(path, e);
        }
    }
}
