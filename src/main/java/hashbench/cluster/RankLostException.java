package hashbench.cluster;

/** Another rank is gone, so this one cannot go on. The message names it. */
public final class RankLostException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RankLostException(String message) {
        super(message);
    }
}
