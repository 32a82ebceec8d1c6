package hashbench.why;

import hashbench.why.jit.Instruction;
import hashbench.why.jit.MachineCode;
import hashbench.why.sampled.Frame;
import hashbench.why.sampled.Recorded.Seen;
import hashbench.why.sampled.Weights;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The part of a compiled method that has most of its time: a loop, or else all of it. A sample names no instruction. It names a place
 * in the bytecode, and so do the notes on the machine code.
 */
record HotCode(List<Instruction> instructions, boolean loop, List<Seen> samples) {
    /** Clearing a new array or comparing two takes a few vector instructions, in code that is otherwise scalar. */
    private static final double FEWEST_VECTORS = 0.1;

    /** {@code samples} are those that were taken in this method. */
    static HotCode in(MachineCode code, List<Seen> samples) {
        List<Instruction> all = code.instructions();
        Map<List<String>, List<Seen>> byOrigin = samples.stream()
                .collect(Collectors.groupingBy(sample -> sites(sample.stack().merged())));
        List<HotCode> loops = all.stream()
                .filter(jump -> jump.target() >= 0 && jump.target() <= jump.offset())
                .map(jump -> all.stream()
                        .filter(one -> one.offset() >= jump.target() && one.offset() <= jump.offset())
                        .toList())
                // Rare cases lie behind the method's end, and jump back too.
                .filter(body -> body.stream().noneMatch(Instruction::returns))
                .map(body -> of(body, true, byOrigin))
                .filter(loop -> 2 * loop.samples().size() > samples.size())
                .toList();
        // The JIT makes up to four loops of one. The long, unrolled one does the work, and the others its first and
        // last trips.
        return loops.stream()
                .filter(loop -> loops.stream().noneMatch(loop::surrounds))
                .max(Comparator.comparingInt(HotCode::vectorBits)
                        .thenComparingInt(loop -> loop.instructions().size()))
                .orElseGet(() -> of(all, false, byOrigin));
    }

    private static HotCode of(List<Instruction> instructions, boolean loop, Map<List<String>, List<Seen>> byOrigin) {
        return new HotCode(
                instructions,
                loop,
                instructions.stream()
                        .map(one -> sites(one.origin()))
                        .distinct()
                        .flatMap(origin -> byOrigin.getOrDefault(origin, List.of()).stream())
                        .toList());
    }

    private static List<String> sites(List<Frame> frames) {
        return frames.stream().map(Frame::site).toList();
    }

    private boolean surrounds(HotCode other) {
        return instructions.size() > other.instructions.size()
                && instructions.get(0).offset() <= other.instructions.get(0).offset()
                && instructions.get(instructions.size() - 1).offset()
                        >= other.instructions.get(other.instructions.size() - 1).offset();
    }

    /** Its hottest line. Empty if it is all the harness's. */
    Optional<Frame> line() {
        return Weights.byLine(samples).stream().findFirst().map(Weights.Heap::key);
    }

    /** The width of most of its vector arithmetic; 0 if it has little. */
    int vectorBits() {
        Map<Integer, Long> counts = instructions.stream()
                .map(Instruction::vectorBits)
                .filter(bits -> bits > 0)
                .collect(Collectors.groupingBy(bits -> bits, Collectors.counting()));
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(most -> (double) most.getValue() >= FEWEST_VECTORS * instructions.size())
                .map(Map.Entry::getKey)
                .orElse(0);
    }
}
