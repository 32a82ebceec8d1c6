package hashbench.measure;

import hashbench.digest.DigestProvider;
import hashbench.digest.Library;
import hashbench.digest.MixedTask;
import hashbench.digest.Receipt;
import hashbench.digest.UnsupportedException;
import hashbench.digest.Workload;
import hashbench.plan.Cell;
import hashbench.plan.Libraries;
import hashbench.plan.Trap;
import hashbench.result.Fork;
import hashbench.result.Setup.LibraryInfo;
import hashbench.result.Turn;
import hashbench.space.VaultException;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import hashbench.turns.CellException;
import hashbench.turns.ForkCheck;
import hashbench.turns.ForkCheck.Verified;
import hashbench.turns.fork.ForkSummary;
import hashbench.turns.fork.Wire.Thrown;
import hashbench.usercode.CodeFaults;
import hashbench.usercode.Examination;
import hashbench.usercode.HashFailure;
import hashbench.usercode.SourceHash;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Checks a fork's hashing in the parent, where the fork's flags and jars have no say. */
record HashCheck(Cell cell, HashInputs inputs, List<LibraryInfo> libraries) implements ForkCheck {
    /** Opening or searching a file, or calling helpers, allocates a few hundred bytes. Vectors that are not compiled allocate many kilobytes. */
    private static final long FILE_GARBAGE_BYTES = 1024;

    /** Runs in the fork: says what it loaded, and what each of its threads did. Threads that agree share a line. */
    static void addReceipts(Map<String, String> facts) {
        List<Receipt> receipts = Receipt.collect();
        facts.put("operations", lines(receipts, receipt -> Long.toString(receipt.operations())));
        facts.put("results", lines(receipts, Receipt::lastResult));
        facts.put("threads", Integer.toString(receipts.size()));
        receipts.get(0).stopwatchMillis().ifPresent(millis -> facts.put("stopwatch", Long.toString(millis)));
        DigestProvider provider = receipts.get(0).provider();
        facts.put("provider", provider.version());
        Long seed = Long.getLong(Examiner.PROPERTY);
        if (provider instanceof SourceHash hash && seed != null) {
            facts.put(Examiner.ANSWERS, String.join("\n", hash.answers(new Examination(seed))));
        }
        if (provider instanceof Library library) {
            facts.put("jar", library.loadedFrom().toString());
        }
    }

    private static String lines(List<Receipt> receipts, Function<Receipt, String> part) {
        return receipts.stream().map(part).distinct().collect(Collectors.joining("\n"));
    }

    @Override
    public Verified verify(long operations, ForkSummary summary) throws CellException, IOException {
        if (!summary.fact("threads").equals(Integer.toString(cell.jmhThreads()))
                || !summary.fact("operations").equals(Long.toString(operations))) {
            throw CellException.failed(
                    "the fork did not do the " + operations + " operations it was told to, so its time does not count");
        }
        if (cell.provider() instanceof Library library && !isPlanned(library.name(), Path.of(summary.fact("jar")))) {
            throw CellException.failed(
                    "the fork loaded another jar than the one the run began with. Did the file change?");
        }
        if (cell.provider() instanceof SourceHash hash) {
            CodeFaults.checkUnchanged(hash.files().stream().skip(1).toList());
        }
        if (Libraries.modelOf(cell.provider()).isPresent()) {
            if (!summary.fact("results").equals(inputs.expected(cell, operations))) {
                throw CellException.failed(
                        "wrong result while it was timed: it passed the check, and then gave another result than the start"
                                + " for a message of " + cell.size()
                                + " bytes. Does it keep something from one call to the next?");
            }
        } else if (Libraries.isOwnHash(cell.provider())) {
            if (!inputs.isAsBefore(cell, operations, summary.fact("results"))) {
                throw CellException.failed(
                        "the hash gave two different digests for the same message, so its time does not count");
            }
        } else if (!inputs.hasSoundWitness(cell)) {
            throw CellException.failed(
                    "the bundled " + cell.algorithm().title()
                            + " does not give its published digests on this JVM, so nothing can check this cell. Try another JDK");
        } else if (cell.trap().map(Trap::digests).orElse(true)
                && !summary.fact("results").equals(inputs.expected(cell, operations))) {
            throw CellException.failed("wrong digest: the fork's result is not the "
                    + cell.algorithm().title() + " of its input, so its time does not count");
        }
        Map<String, Long> counters = new HashMap<>();
        String stopwatch = summary.fact("stopwatch");
        if (!stopwatch.isEmpty()) {
            counters.put(Fork.STOPWATCH_MILLIS, Long.parseLong(stopwatch));
        }
        if (cell.workload() == Workload.MIXED) {
            counters.put(Fork.BYTES_IN_100_HASHES, MixedTask.bytesUpTo(cell.size()));
        }
        return new Verified(
                cell.hasOwnHash()
                        ? "a few lines of Java in the trap"
                        : cell.provider() instanceof SourceHash hash ? hash.version() : summary.fact("provider"),
                counters);
    }

    private boolean isPlanned(String library, Path jar) throws IOException {
        String sha256 = InputFile.isFile(jar) ? inputs.fingerprint(jar) : "";
        return libraries.stream()
                .anyMatch(planned ->
                        planned.name().equals(library) && planned.sha256().equals(sha256));
    }

    /** Cold vector code is evenly slow and then jumps, so its speed alone would pass for steady. */
    @Override
    public Optional<String> flawIn(List<Turn> turns) {
        Turn total = Turn.sum(turns);
        long innocent = Turn.ALLOCATION_NOISE_BYTES * turns.size() * cell.workers()
                + (cell.workload() == Workload.FILE
                                || cell.workload().usesVault()
                                || cell.provider().usesAllCores()
                        ? FILE_GARBAGE_BYTES * total.hashes()
                        : 0);
        // A trap whose fault makes garbage is there to show that, and is not refused for it.
        return cell.provider().usesVectorApi()
                        && cell.trap().map(Trap::isFreeOfGarbage).orElse(true)
                        && total.allocatedBytes() > innocent
                ? Optional.of(
                        "this JVM did not compile the Vector API to SIMD instructions, so the time would be that of an emulation")
                : Optional.empty();
    }

    @Override
    public Optional<CellException> explain(Thrown thrown) {
        String message = String.valueOf(thrown.getMessage());
        if (thrown.is(UnsupportedException.class)) {
            return Optional.of(CellException.unsupported(message));
        }
        if (thrown.is(HashFailure.class) || thrown.is(VaultException.class) || thrown.is(BadInputException.class)) {
            return Optional.of(CellException.failed(message.replaceFirst("\\.$", "")));
        }
        if (cell.provider() instanceof SourceHash) {
            return CodeFaults.explain(thrown);
        }
        return cell.provider() instanceof Library && thrown.is(ClassNotFoundException.class)
                ? Optional.of(CellException.failed(CodeFaults.missingFromJar(message)))
                : Optional.empty();
    }
}
