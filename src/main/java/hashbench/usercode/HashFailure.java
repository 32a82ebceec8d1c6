package hashbench.usercode;

/** A user's hash threw, or gave what is no right digest. */
public final class HashFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    HashFailure(String message) {
        super(message);
    }

    HashFailure(Throwable thrown) {
        super("the hash threw " + (thrown.getCause() == null ? thrown : thrown.getCause()), thrown);
    }
}
