package hashbench.space;

import java.nio.file.Path;

/** Something that stops work on a vault. The message is for the user. */
public final class VaultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean damage;

    private VaultException(String message, boolean damage) {
        super(message);
        this.damage = damage;
    }

    /** The message names the cause and the remedy. */
    static VaultException refused(String message) {
        return new VaultException(message, false);
    }

    static VaultException damaged(Path vault, String where) {
        return new VaultException(vault + " is damaged: " + where + ". Plot it again with --force.", true);
    }

    /** Whether the file is a vault, and not an intact one. */
    public boolean isDamage() {
        return damage;
    }
}
