package hashbench.measure;

import hashbench.result.BadInputException;
import hashbench.result.Shard;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which of a launcher's processes this is. {@code index} counts from 0. */
public record Rank(int index, int count) {
    private static final Pattern TYPED = Pattern.compile("(?i)(auto|\\d{1,9})(?:\\s*/\\s*(\\d{1,9}))?");

    /** The variables that tell a rank and the number of ranks. The innermost launcher comes first. */
    private static final List<List<String>> LAUNCHERS = List.of(
            List.of("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"),
            List.of("PMI_RANK", "PMI_SIZE"),
            List.of("SLURM_PROCID", "SLURM_STEP_NUM_TASKS"));

    /** Reads {@code I/N}, {@code auto} or {@code auto/N}. */
    public static Rank parse(String typed, Map<String, String> environment) {
        Matcher parts = TYPED.matcher(typed.strip());
        boolean auto = parts.matches() && parts.group(1).equalsIgnoreCase("auto");
        if (!parts.matches() || (!auto && parts.group(2) == null)) {
            throw new BadInputException("--shard takes I/N such as 0/4, or auto, not '" + typed + "'.");
        }
        Optional<Integer> count = Optional.ofNullable(parts.group(2)).map(Integer::valueOf);
        Rank rank = auto
                ? fromLauncher(environment, count)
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

    private static Rank fromLauncher(Map<String, String> environment, Optional<Integer> count) {
        // These two do not tell how many jobs there are.
        Optional<Integer> numbered = number(environment, "PARALLEL_SEQ")
                .map(sequence -> sequence - 1)
                .or(() -> number(environment, "JOB_COMPLETION_INDEX"));
        if (numbered.isPresent() && count.isPresent()) {
            return new Rank(numbered.get(), count.get());
        }
        Optional<Rank> launched = LAUNCHERS.stream()
                .flatMap(names -> number(environment, names.get(0))
                        .flatMap(index -> number(environment, names.get(1)).map(size -> new Rank(index, size)))
                        .stream())
                .findFirst();
        Optional<Rank> array = slurmArray(environment);
        if (array.isPresent() && launched.filter(rank -> rank.count > 1).isPresent()) {
            throw new BadInputException(
                    "--shard auto is ambiguous: this is a task of a Slurm array, and one of several ranks within it. Give --shard I/N.");
        }
        // In an array, every task is rank 0 of its own step.
        Rank rank = array.or(() -> launched.filter(found -> found.count > 1 || numbered.isEmpty()))
                .orElseThrow(
                        () -> new BadInputException(
                                numbered.isPresent()
                                        ? "this launcher does not tell how many jobs there are. Give their number, as in --shard auto/4."
                                        : "--shard auto found no launcher's variables. Start hashbench with mpirun, srun or GNU Parallel, or give --shard I/N."));
        if (count.isPresent() && count.get() != rank.count) {
            throw new BadInputException("--shard auto/" + count.get() + " disagrees with the launcher, which has "
                    + rank.count + " ranks. Write --shard auto.");
        }
        return rank;
    }

    private static Optional<Rank> slurmArray(Map<String, String> environment) {
        int first = number(environment, "SLURM_ARRAY_TASK_MIN").orElse(0);
        int step = Math.max(1, number(environment, "SLURM_ARRAY_TASK_STEP").orElse(1));
        return number(environment, "SLURM_ARRAY_TASK_ID")
                .flatMap(id -> number(environment, "SLURM_ARRAY_TASK_COUNT")
                        .map(count -> new Rank((id - first) / step, count)));
    }

    private static Optional<Integer> number(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(text -> text.matches("\\d{1,9}"))
                .map(Integer::valueOf);
    }

    /** Its own folder within the shared {@code --out}. */
    public String folder() {
        return "rank-" + index;
    }
}
