package hashbench.compare;

/** Why a cell without a verdict may hide a regression. Each has the remedy. */
public enum Risk {
    FAILED("failed", "Mend it, or leave it out"),
    NO_FIGURE("has no usable figure", "Its note says why. Mend that, and measure again"),
    ABSENT(
            "is absent from the new result, so it may have crashed",
            "If it was removed on purpose, renew the old result, or give --fail-on slower"),
    LOOKS_SLOWER("looks slower", "Measure both again with more forks, or a larger --budget"),
    UNFAIR("looks slower, but the machine may be the cause", "Measure both again on one quiet machine");

    private final String words;
    private final String remedy;

    Risk(String words, String remedy) {
        this.words = words;
        this.remedy = remedy;
    }

    /** They follow the cell's name. */
    public String words() {
        return words;
    }

    public String remedy() {
        return remedy;
    }
}
