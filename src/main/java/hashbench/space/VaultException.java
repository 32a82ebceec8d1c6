package hashbench.space;

import java.nio.file.Path;

/** A file is a vault, and not an intact one. The message is for the user. */
public final class VaultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    VaultException(Path vault, String where) {
        super(vault + " is damaged: " + where + ". Plot it again with --force.");
    }
}
