package hashbench.plan;

import static hashbench.plan.OptionTable.INPUT;
import static hashbench.plan.OptionTable.K;
import static hashbench.plan.OptionTable.LOOPS;
import static hashbench.plan.OptionTable.PAYLOADS;
import static hashbench.plan.OptionTable.SIZES;
import static hashbench.plan.OptionTable.THREADS;
import static hashbench.plan.OptionTable.TRAPS;
import static hashbench.plan.OptionTable.WORKLOADS;

import hashbench.digest.MixedTask;
import hashbench.digest.Payload;
import hashbench.digest.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Reads the axes under which contenders are compared: workload, bytes, loops, threads and processes. */
final class Conditions {
    private static final int MIN_K = 12;
    private static final List<Optional<Trap>> NO_TRAP = List.of(Optional.empty());

    private Conditions() {}

    /** Conditions that are likeliest to be compared come next to each other, so that they share a group. */
    static List<Cell> of(Request request, List<Cell> contenders) {
        List<OptionalLong> loopCounts = LOOPS.isIn(request)
                ? LOOPS.get(request).stream().map(OptionalLong::of).toList()
                : List.of(OptionalLong.empty());
        List<Long> threadCounts = THREADS.get(request);
        List<Long> processCounts = OptionTable.PROCESSES.get(request);
        List<Workload> workloads = WORKLOADS.get(request);
        checkVaultOptions(request, workloads);
        List<Optional<Trap>> traps = traps(request, workloads);
        List<Cell> cells = new ArrayList<>();
        for (Workload workload : workloads) {
            for (Source source : sources(request, workload, workloads.size() == 1)) {
                for (OptionalLong loops : loopCounts) {
                    for (long processes : processCounts) {
                        for (long threads : threadCounts) {
                            loops.ifPresent(count -> checkLoops(count, workload, source, threads));
                            for (Optional<Trap> trap : workload == Workload.MESSAGE ? traps : NO_TRAP) {
                                contenders.forEach(who -> cells.add(who.withWorkload(workload)
                                        .withSource(source)
                                        .withLoops(loops)
                                        .withThreads((int) threads)
                                        .withProcesses((int) processes)
                                        .withTrap(trap)));
                            }
                            Cells.checkCount(cells.size());
                        }
                    }
                }
            }
        }
        return cells;
    }

    /** A trap stands beside the workload that it gets wrong. */
    private static List<Optional<Trap>> traps(Request request, List<Workload> workloads) {
        if (!TRAPS.isIn(request)) {
            return NO_TRAP;
        }
        if (!workloads.contains(Workload.MESSAGE)) {
            throw TRAPS.refusal("traps are wrong ways to hash a message. Add message to the workloads.", WORKLOADS);
        }
        return Stream.concat(NO_TRAP.stream(), TRAPS.get(request).stream().map(Optional::of))
                .toList();
    }

    private static void checkVaultOptions(Request request, List<Workload> workloads) {
        if (K.isIn(request) && workloads.stream().noneMatch(Workload::usesVault)) {
            throw K.refusal("-k is the size of a vault. Add --workloads plot or lookup, or leave it out.");
        }
        if (workloads.stream().allMatch(Workload::usesVault)
                && (SIZES.isIn(request) || PAYLOADS.isIn(request) || INPUT.isIn(request))) {
            throw WORKLOADS.refusal(
                    "plot and lookup hash nonces, and -k says how many. Leave out --sizes, --payloads and --input.",
                    SIZES,
                    PAYLOADS);
        }
    }

    private static List<Source> nonces(List<Long> ks) {
        if (ks.get(0) < MIN_K) {
            throw K.refusal("-k " + ks.get(0) + " would time little but making a file. Use " + MIN_K + " or more.");
        }
        return ks.stream().map(k -> Source.nonces(k.intValue())).toList();
    }

    private static void checkLoops(long loops, Workload workload, Source source, long threads) {
        if (workload == Workload.PLOT) {
            long records = 1L << source.k();
            if (loops % records != 0) {
                throw LOOPS.refusal(
                        "a plot of k=" + source.k() + " is " + records
                                + " hashes, so --loops must be a multiple of that. Or use --time.",
                        WORKLOADS,
                        K);
            }
        } else if (workload == Workload.MIXED && loops % (MixedTask.MESSAGES * threads) != 0) {
            throw LOOPS.refusal(
                    "mixed hashes " + MixedTask.MESSAGES
                            + " lengths in turn on each thread, so --loops must be a multiple of "
                            + MixedTask.MESSAGES * threads + ". Or use --time.",
                    WORKLOADS);
        } else if (loops % threads != 0) {
            throw LOOPS.refusal(
                    "--loops " + loops + " cannot be shared evenly by " + threads + " threads. Use a multiple such as "
                            + (loops / threads + 1) * threads + ", or --time.",
                    THREADS);
        }
    }

    private static List<Source> sources(Request request, Workload workload, boolean onlyWorkload) {
        if (workload.usesVault()) {
            return nonces(K.get(request));
        }
        boolean mining = workload == Workload.MINING;
        if (workload == Workload.CHANGING && (INPUT.isIn(request) || (onlyWorkload && PAYLOADS.isIn(request)))) {
            throw WORKLOADS.refusal(
                    "changing makes its own random messages. Leave out --input and --payloads.", PAYLOADS);
        }
        if (INPUT.isIn(request)) {
            return List.of(input(request, mining));
        }
        List<Long> sizes = SIZES.get(request);
        List<Long> header = List.of((long) Workload.HEADER_LENGTH);
        if (mining && onlyWorkload && SIZES.isIn(request) && !sizes.equals(header)) {
            throw SIZES.refusal("mining always hashes a header of 80 bytes. Leave out --sizes.", WORKLOADS);
        }
        List<Payload> payloads = workload == Workload.CHANGING ? List.of(Payload.RANDOM) : PAYLOADS.get(request);
        long seed = OptionTable.SEED.get(request);
        return (mining ? header : sizes)
                .stream()
                        .flatMap(size -> payloads.stream().map(payload -> Source.generated(payload, size, seed)))
                        .toList();
    }

    private static Source input(Request request, boolean mining) {
        if (SIZES.isIn(request) || PAYLOADS.isIn(request)) {
            throw INPUT.refusal(
                    "--input decides the size and the payload. Leave out --sizes and --payloads, or --input.");
        }
        Source input = INPUT.get(request);
        if (mining && input.size() != Workload.HEADER_LENGTH) {
            throw INPUT.refusal("mining hashes a header of 80 bytes, and --input has " + input.size()
                    + ". Leave out one of the two.");
        }
        return input;
    }
}
