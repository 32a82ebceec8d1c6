package hashbench.cli;

import hashbench.digest.DigestProvider;
import hashbench.digest.Hasher;
import hashbench.digest.Providers;
import hashbench.space.Recipe;
import hashbench.support.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import picocli.CommandLine.Command;

@Command(
        name = "space",
        description = "Plots, searches and verifies proof-of-space vaults: sorted tables of hashes.",
        footer = {
            "%nExamples:",
            "  hashbench space plot my.vault -k 24",
            "  hashbench space lookup my.vault c0ffe",
            "  hashbench space verify my.vault"
        },
        subcommands = {PlotCommand.class, LookupCommand.class, VerifyCommand.class})
final class SpaceCommand extends Subcommand {
    /** A smaller vault is hashed before a warm-up would be over. */
    private static final int K_WORTH_WARMING = 23;

    @Override
    public Integer call() {
        throw new BadInputException("space needs one of plot, lookup or verify. See `hashbench space --help`.");
    }

    /** Lower-case digits, from hex as people write it. {@code what} names it for the message. */
    static String hex(String what, String typed) {
        String digits =
                typed.strip().toLowerCase(Locale.ROOT).replaceFirst("^0x", "").replaceAll("[\\s:]", "");
        if (!digits.matches("[0-9a-f]*")) {
            throw new BadInputException(what + " '" + typed + "' is not hex. Use the digits 0 to 9 and a to f.");
        }
        return digits;
    }

    static Supplier<Hasher> hashers(Recipe recipe) {
        DigestProvider provider = Providers.usuallyFastest(recipe.algorithm());
        if (recipe.k() >= K_WORTH_WARMING) {
            provider.warmUp();
        }
        return () -> provider.openForUse(recipe.algorithm());
    }

    static String describe(Recipe recipe) {
        return String.format(
                Locale.ROOT,
                "%,d records (k=%d) of %s%s",
                recipe.records(),
                recipe.k(),
                recipe.algorithm().title(),
                recipe.plotId().isEmpty() ? "" : " with the plot id " + recipe.plotId());
    }

    static BadInputException unreadable(Path vault, IOException e) {
        return new BadInputException("read " + vault, e, "Give a file that `space plot` wrote.");
    }
}
