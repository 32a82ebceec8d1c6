package hashbench.digest;

/** A provider cannot supply an algorithm here. That is a gap in a run, not a failure. */
public final class UnsupportedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UnsupportedException(String reason) {
        super(reason);
    }

    UnsupportedException(String provider, Algorithm algorithm) {
        this(provider + " does not offer " + algorithm.title());
    }

    static UnsupportedException noMac(String provider, Algorithm algorithm) {
        return new UnsupportedException(provider + " has no MAC for " + algorithm.title());
    }
}
