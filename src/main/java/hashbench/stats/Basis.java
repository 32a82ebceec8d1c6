package hashbench.stats;

/** What an interval rests on. */
public enum Basis {
    FORKS("95% over forks"),
    /** JMH's own error. It counts every iteration as independent, and so misses how much JVMs differ. */
    ITERATIONS("99.9% over iterations"),
    NONE("none");

    /** Of JMH's own error. */
    public static final double JMH_CONFIDENCE = 0.999;

    private final String label;

    Basis(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
