package hashbench.cluster;

import hashbench.support.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a process's rank from the variables that its launcher sets. */
public final class Launchers {

    /** The variables that tell a rank and the number of ranks. The innermost launcher comes first. */
    private static final List<List<String>> LAUNCHERS = List.of(
            List.of("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"),
            List.of("PMI_RANK", "PMI_SIZE"),
            List.of("SLURM_PROCID", "SLURM_STEP_NUM_TASKS"));

    private Launchers() {}

    /** {@code count} is the number of ranks, if the user gave it. */
    public static Rank rank(Map<String, String> environment, Optional<Integer> count) {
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
        if (array.isPresent() && launched.filter(rank -> rank.count() > 1).isPresent()) {
            throw new BadInputException(
                    "--shard auto is ambiguous: this is a task of a Slurm array, and one of several ranks within it. Give --shard I/N.");
        }
        // In an array, every task is rank 0 of its own step.
        Rank rank = array.or(() -> launched.filter(found -> found.count() > 1 || numbered.isEmpty()))
                .orElseThrow(
                        () -> new BadInputException(
                                numbered.isPresent()
                                        ? "this launcher does not tell how many jobs there are. Give their number, as in --shard auto/4."
                                        : "--shard auto found no launcher's variables. Start hashbench with mpirun, srun or GNU Parallel, or give --shard I/N."));
        if (count.isPresent() && count.get() != rank.count()) {
            throw new BadInputException("--shard auto/" + count.get() + " disagrees with the launcher, which has "
                    + rank.count() + " ranks. Write --shard auto.");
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
}
