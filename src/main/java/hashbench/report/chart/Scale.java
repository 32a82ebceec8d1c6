package hashbench.report.chart;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** An axis of a chart: its range, where a value lies on it, and round values for ticks. */
record Scale(double min, double max, boolean logarithmic) {
    private static final int MAX_TICKS = 9;

    static Scale upTo(double limit) {
        return new Scale(0, limit > 0 && Double.isFinite(limit) ? limit : 1, false);
    }

    /** Just covers the values. */
    static Scale across(double[] values, boolean logarithmic) {
        double min = Arrays.stream(values).min().orElse(1);
        double max = Arrays.stream(values).max().orElse(1);
        if (min < max) {
            return new Scale(min, max, logarithmic);
        }
        return logarithmic ? new Scale(min / 2, max * 2, true) : new Scale(min - 1, max + 1, false);
    }

    /** Leaves room for intervals. A linear scale starts at 0, so that it does not make small differences look large. */
    static Scale around(double[] values, boolean logarithmic) {
        Scale tight = across(values, logarithmic);
        return logarithmic ? new Scale(tight.min / 1.6, tight.max * 1.6, true) : new Scale(0, tight.max * 1.2, false);
    }

    /** A quarter higher, for names above the lines. */
    Scale withHeadroom() {
        return new Scale(min, logarithmic ? max * Math.pow(max / min, 0.25) : max + (max - min) / 4, logarithmic);
    }

    String title(String label) {
        return label + (logarithmic ? ", log scale" : "");
    }

    boolean contains(double value) {
        return value >= min && value <= max;
    }

    /** From 0 to 1. What lies outside, as the end of a wide interval may, is cut off at the edge. */
    double place(double value) {
        double clipped = Math.max(min, Math.min(max, value));
        return logarithmic ? Math.log(clipped / min) / Math.log(max / min) : (clipped - min) / (max - min);
    }

    List<Double> ticks() {
        if (!logarithmic) {
            return evenSteps();
        }
        List<Double> fine = roundValues(min, max, 1, 2, 5);
        if (fine.size() < 2) {
            // No value can be read off an axis with one tick.
            return evenSteps();
        }
        return fine.size() <= MAX_TICKS ? fine : roundValues(min, max, 1);
    }

    private List<Double> evenSteps() {
        double step =
                roundValues((max - min) / (MAX_TICKS - 1), max - min, 1, 2, 5).get(0);
        return LongStream.rangeClosed((long) Math.ceil(min / step), (long) Math.floor(max / step))
                .mapToObj(i -> (double) i * step)
                .toList();
    }

    /** The values in a range that are one of the digits times a power of ten, in order. */
    private static List<Double> roundValues(double from, double to, int... digits) {
        return IntStream.rangeClosed((int) Math.floor(Math.log10(from)), (int) Math.ceil(Math.log10(to)))
                .boxed()
                .flatMap(power -> Arrays.stream(digits).mapToObj(digit -> digit * Math.pow(10, power)))
                .filter(value -> value >= from && value <= to)
                .toList();
    }
}
