package hashbench.measure;

import hashbench.digest.Payload;
import hashbench.digest.Workload;
import hashbench.result.BadInputException;
import hashbench.result.Sizes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Reads the axes under which contenders are compared: workload, bytes, loops, threads and processes. */
final class Conditions {
    private static final long MAX_LOOPS = 1_000_000_000_000L;
    private static final int MAX_THREADS = 1024;
    private static final int MAX_PROCESSES = 256;
    private static final int MIN_K = 12;
    private static final int MAX_K = 30;
    private static final List<Optional<Trap>> NO_TRAP = List.of(Optional.empty());

    record Condition(
            Workload workload, Source source, OptionalLong loops, int threads, int processes, Optional<Trap> trap) {}

    private Conditions() {}

    /** Conditions that are likeliest to be compared come next to each other, so that they share a group. */
    static List<Condition> of(Request request, long seed) {
        List<OptionalLong> loopCounts = request.has("--loops")
                ? counts(request, "--loops", MAX_LOOPS).stream()
                        .map(OptionalLong::of)
                        .toList()
                : List.of(OptionalLong.empty());
        List<Long> threadCounts = counts(request, "--threads", MAX_THREADS);
        List<Long> processCounts = counts(request, "--processes", MAX_PROCESSES);
        List<Workload> workloads = request.items("--workloads", "message").stream()
                .map(name -> Names.choose("workload", name, List.of(Workload.values()), Workload::id))
                .distinct()
                .toList();

        checkVaultOptions(request, workloads);
        List<Optional<Trap>> traps = traps(request, workloads);
        List<Condition> conditions = new ArrayList<>();
        for (Workload workload : workloads) {
            for (Source source : sources(request, workload, workloads.size() == 1, seed)) {
                for (OptionalLong loops : loopCounts) {
                    for (long processes : processCounts) {
                        for (long threads : threadCounts) {
                            loops.ifPresent(count -> checkLoops(count, workload, source, threads));
                            for (Optional<Trap> trap : workload == Workload.MESSAGE ? traps : NO_TRAP) {
                                conditions.add(
                                        new Condition(workload, source, loops, (int) threads, (int) processes, trap));
                            }
                            Planner.checkCellCount(conditions.size());
                        }
                    }
                }
            }
        }
        return conditions;
    }

    /** A trap stands beside the workload that it gets wrong. {@code run} has no such option; study files do. */
    private static List<Optional<Trap>> traps(Request request, List<Workload> workloads) {
        if (!request.has("--traps")) {
            return NO_TRAP;
        }
        if (!workloads.contains(Workload.MESSAGE)) {
            throw new BadInputException("traps are wrong ways to hash a message. Add message to the workloads.");
        }
        Stream<Optional<Trap>> named = request.items("--traps", "").stream()
                .map(name -> Optional.of(Names.choose("trap", name, List.of(Trap.values()), Trap::id)));
        return Stream.concat(NO_TRAP.stream(), named).toList();
    }

    private static void checkVaultOptions(Request request, List<Workload> workloads) {
        if (request.has("-k") && workloads.stream().noneMatch(Workload::usesVault)) {
            throw new BadInputException("-k is the size of a vault. Add --workloads plot or lookup, or leave it out.");
        }
        if (workloads.stream().allMatch(Workload::usesVault)
                && Stream.of("--sizes", "--payloads", "--input").anyMatch(request::has)) {
            throw new BadInputException(
                    "plot and lookup hash nonces, and -k says how many. Leave out --sizes, --payloads and --input.");
        }
    }

    private static List<Source> nonces(Request request) {
        List<Long> ks = Quantities.counts("-k", request.items("-k", "20"), MAX_K);
        if (ks.get(0) < MIN_K) {
            throw new BadInputException(
                    "-k " + ks.get(0) + " would time little but making a file. Use " + MIN_K + " or more.");
        }
        return ks.stream().<Source>map(k -> new Source.Nonces(k.intValue())).toList();
    }

    private static List<Long> counts(Request request, String option, long max) {
        return Quantities.counts(option, request.items(option, "1"), max);
    }

    private static void checkLoops(long loops, Workload workload, Source source, long threads) {
        if (workload == Workload.PLOT && source instanceof Source.Nonces nonces) {
            long records = 1L << nonces.k();
            if (loops % records != 0) {
                throw new BadInputException("a plot of k=" + nonces.k() + " is " + records
                        + " hashes, so --loops must be a multiple of that. Or use --time.");
            }
        } else if (loops % threads != 0) {
            throw new BadInputException("--loops " + loops + " cannot be shared evenly by " + threads
                    + " threads. Use a multiple such as " + (loops / threads + 1) * threads + ", or --time.");
        }
    }

    private static List<Source> sources(Request request, Workload workload, boolean onlyWorkload, long seed) {
        if (workload.usesVault()) {
            return nonces(request);
        }
        boolean mining = workload == Workload.MINING;
        if (request.has("--input")) {
            Source input = input(request);
            if (mining && input.size() != Workload.HEADER_LENGTH) {
                throw new BadInputException("mining hashes a header of 80 bytes, and --input has " + input.size()
                        + ". Leave out one of the two.");
            }
            return List.of(input);
        }
        List<Long> sizes = Quantities.sizes(request.items("--sizes", "1MB"));
        List<Long> header = List.of((long) Workload.HEADER_LENGTH);
        if (mining && onlyWorkload && request.has("--sizes") && !sizes.equals(header)) {
            throw new BadInputException("mining always hashes a header of 80 bytes. Leave out --sizes.");
        }
        List<Payload> payloads = request.items("--payloads", "json").stream()
                .map(name -> Names.choose("payload", name, List.of(Payload.values()), Payload::id))
                .distinct()
                .toList();
        return (mining ? header : sizes)
                .stream()
                        .flatMap(size ->
                                payloads.stream().<Source>map(payload -> new Source.Generated(payload, size, seed)))
                        .toList();
    }

    private static Source input(Request request) {
        if (request.has("--sizes") || request.has("--payloads")) {
            throw new BadInputException(
                    "--input decides the size and the payload. Leave out --sizes and --payloads, or --input.");
        }
        Path file = Path.of(request.one("--input").orElseThrow());
        try {
            long size = Files.size(file);
            if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
                throw new IOException("not a readable, ordinary file");
            }
            if (size > Quantities.MAX_SIZE) {
                throw new IOException("it is larger than the limit of " + Sizes.format(Quantities.MAX_SIZE));
            }
            return new Source.Input(file, size);
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot use --input " + file + ": " + BadInputException.reason(e) + ". Give another file.");
        }
    }
}
