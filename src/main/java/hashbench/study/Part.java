package hashbench.study;

import hashbench.study.yaml.Place;
import java.util.List;
import java.util.Map;

/**
 * One run of a study.
 *
 * @param timed false for quality checks
 * @param java the files of a JMH benchmark; empty for a part of hashes
 * @param options by the names that {@code run} or {@code quality} has for them
 * @param quick the options that {@code --quick} puts in their place
 * @param without the cells of the product that are not wanted
 */
public record Part(
        String name,
        boolean timed,
        List<String> java,
        Map<String, Setting> options,
        Map<String, Setting> quick,
        List<Selector> without,
        Place place) {

    /** The values of one option. A switch has none. */
    public record Setting(List<String> values, Place place) {}
}
