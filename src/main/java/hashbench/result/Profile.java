package hashbench.result;

import java.util.List;

/**
 * Where a cell's time and garbage come from, as sampled in an extra fork whose own times count nowhere.
 *
 * @param recording the name of the Flight Recorder's file, within the output folder
 * @param samplesDue how many samples of time there would be if the recorder had seen everything
 * @param time weighed in samples
 * @param garbage weighed in bytes, as estimated from samples
 */
public record Profile(Key cell, String recording, long samplesDue, Sites time, Sites garbage) {
    /** {@code top} are the heaviest of those that make up the total, the heaviest first. */
    public record Sites(long total, List<Site> top) {
        public Sites {
            if (top.stream().anyMatch(site -> site.weight() < 1 || site.weight() > total)) {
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
