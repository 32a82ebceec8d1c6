package hashbench.study;

import java.util.List;

/**
 * A figure from a paper.
 *
 * @param source its table or section
 * @param value in the quantity's own unit
 * @param repeats the single values behind a mean, if the paper prints them
 */
public record Published(String source, Quantity quantity, Selector cells, double value, List<Double> repeats) {}
