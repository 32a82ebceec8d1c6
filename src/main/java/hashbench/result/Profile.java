package hashbench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import hashbench.result.why.Insight;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a cell's time and garbage come from, as sampled in an extra fork whose own times count nowhere.
 *
 * @param recording the name of the Flight Recorder's file, within the output folder
 * @param samplesDue how many samples of time there would be if the recorder had seen everything
 * @param time weighed in samples
 * @param garbage weighed in bytes, as estimated from samples
 * @param insight null in earlier results
 */
public record Profile(
        Key cell,
        String recording,
        long samplesDue,
        Sites time,
        Sites garbage,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Insight insight) {
    /**
     * Samples, summed up by method.
     *
     * @param top the heaviest of those that make up the total, the heaviest first
     * @param within for each method of the measured code, its weight with that of all it calls. Earlier results lack it
     */
    public record Sites(
            long total, List<Site> top, @Json.Added Map<String, Long> within) {

        public Sites {
            if (Stream.concat(top.stream().map(Site::weight), within.values().stream())
                    .anyMatch(weight -> weight < 1 || weight > total)) {
                throw new IllegalArgumentException("a method has an impossible share of its profile");
            }
        }

        public double shareOf(Site site) {
            return (double) site.weight() / (double) total;
        }
    }

    /**
     * A method, and how much of the time or garbage is its own.
     *
     * @param callers up to two that tell whose doing it is, the nearer first
     * @param type the class of what was allocated, as the JVM names it; empty for time
     */
    public record Site(String method, List<String> callers, String type, long weight) {}
}
