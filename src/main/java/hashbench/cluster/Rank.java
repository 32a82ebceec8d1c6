package hashbench.cluster;

import hashbench.result.Shard;
import hashbench.support.BadInputException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which of a launcher's processes this is. {@code index} counts from 0. */
public record Rank(int index, int count) {
    private static final Pattern TYPED = Pattern.compile("(?i)(auto|\\d{1,9})(?:\\s*/\\s*(\\d{1,9}))?");

    /** Reads {@code I/N}, {@code auto} or {@code auto/N}. */
    public static Rank parse(String typed, Map<String, String> environment) {
        Matcher parts = TYPED.matcher(typed.strip());
        boolean auto = parts.matches() && parts.group(1).equalsIgnoreCase("auto");
        if (!parts.matches() || (!auto && parts.group(2) == null)) {
            throw new BadInputException("--shard takes I/N such as 0/4, or auto, not '" + typed + "'.");
        }
        Optional<Integer> count = Optional.ofNullable(parts.group(2)).map(Integer::valueOf);
        Rank rank = auto
                ? Launchers.rank(environment, count)
                : new Rank(Integer.parseInt(parts.group(1)), count.orElseThrow());
        if (rank.count < 1 || rank.count > Shard.MAX_RANKS) {
            throw new BadInputException("--shard takes 1 to " + Shard.MAX_RANKS + " ranks, not " + rank.count + ".");
        }
        if (rank.index < 0 || rank.index >= rank.count) {
            throw new BadInputException("--shard " + rank.index + "/" + rank.count
                    + " is out of range: ranks count from 0 to " + (rank.count - 1) + ".");
        }
        return rank;
    }

    /** Its own folder within the shared {@code --out}. */
    public String folder() {
        return "rank-" + index;
    }
}
