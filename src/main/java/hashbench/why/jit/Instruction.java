package hashbench.why.jit;

import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.dec.Decoder;
import com.github.icedland.iced.x86.fmt.StringOutput;
import com.github.icedland.iced.x86.fmt.intel.IntelFormatter;
import hashbench.why.sampled.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/**
 * One instruction of x86-64.
 *
 * @param offset from the start of its method
 * @param target the offset to which it may jump; -1 if it is no jump within the method
 * @param origin the code that it is from, the innermost frame first
 */
public record Instruction(int offset, String text, int target, List<Frame> origin) {
    /** Arithmetic on several numbers at once. Scalar code uses the same registers to park values, and for one floating-point number. */
    private static final Pattern PACKED = Pattern.compile(
            "v?(p(add|sub|mul|madd|and|or|xor|sl|sr|ro|min|max|cmp|abs|avg|tern|opcnt[bwdq]|shuf|erm|unpck|blend)\\w*"
                    + "|(add|sub|mul|div|sqrt|min|max|fn?m\\w+)p[sd]) .*[xyz]mm.*");

    /** This only sets a register to zero. */
    private static final Pattern ZEROING = Pattern.compile("\\w+xor\\w* +(\\w+)(, \\1)+");

    static List<Instruction> decode(byte[] code, IntFunction<List<Frame>> originOfEnd) {
        IntelFormatter formatter = new IntelFormatter();
        formatter.getOptions().setHexPrefix("0x");
        formatter.getOptions().setHexSuffix("");
        formatter.getOptions().setUppercaseHex(false);
        formatter.getOptions().setSpaceAfterOperandSeparator(true);
        formatter.getOptions().setBranchLeadingZeros(false);
        formatter.getOptions().setShowBranchSize(false);
        Decoder decoder = new Decoder(64, code, 0L);
        StringOutput output = new StringOutput();
        List<Instruction> all = new ArrayList<>();
        while (decoder.getIP() < code.length) {
            com.github.icedland.iced.x86.Instruction one = decoder.decode();
            formatter.format(one, output);
            String text = output.toStringAndReset();
            boolean jumps = one.getFlowControl() == FlowControl.CONDITIONAL_BRANCH
                    || one.getFlowControl() == FlowControl.UNCONDITIONAL_BRANCH;
            long target = one.getNearBranchTarget();
            boolean within = target >= 0 && target < code.length;
            all.add(new Instruction(
                    (int) one.getIP(),
                    // An address elsewhere means nothing to a reader.
                    one.getFlowControl() == FlowControl.CALL || (jumps && !within)
                            ? text.replaceFirst("0x\\p{XDigit}+$", "(other code)")
                            : text,
                    jumps && within ? (int) target : -1,
                    originOfEnd.apply((int) one.getNextIP())));
        }
        return all;
    }

    public boolean returns() {
        return text.startsWith("ret");
    }

    /** How many bits it computes with at once; 0 unless it is vector arithmetic. */
    public int vectorBits() {
        if (!PACKED.matcher(text).matches() || ZEROING.matcher(text).matches()) {
            return 0;
        }
        return text.contains("zmm") ? 512 : text.contains("ymm") ? 256 : 128;
    }
}
