package hashbench.report.chart;

/** What a picture is for. */
enum Shape {
    /** With its title and caption, to stand alone on a slide. */
    WHOLE(1000),
    /** Without them, for a paper, which sets its own. */
    BARE(1000),
    /** The same for a phone, where the page has them as text. Names go above or below what they name. */
    NARROW(380);

    private final int width;

    Shape(int width) {
        this.width = width;
    }

    int width() {
        return width;
    }

    boolean isNarrow() {
        return this == NARROW;
    }
}
