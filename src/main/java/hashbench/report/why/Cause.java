package hashbench.report.why;

import hashbench.result.why.Finding;

/** Why the JIT did what it did, in plain words, and what one does about it. */
record Cause(String words, String advice) {
    /** The JIT's defaults: FreqInlineSize, MaxInlineSize and HugeMethodLimit. */
    static final int HOT_INLINE_BYTES = 325;

    static final String TOO_BIG = "hot method too big";

    private static final int COLD_INLINE_BYTES = 35;
    private static final int COMPILE_BYTES = 8000;

    private static final String SPLIT = "Split it into smaller methods.";

    static Cause ofNotInlined(Finding finding) {
        String reason = finding.reason();
        String size = "it has " + finding.amount() + " bytes of bytecode";
        if (reason.equals(TOO_BIG)) {
            return new Cause(
                    size
                            + (finding.amount() > HOT_INLINE_BYTES
                                    ? ", and the limit is " + HOT_INLINE_BYTES
                                    : ", more than the JVM's flags allow"),
                    "Move its rare cases into a method of their own.");
        }
        if (reason.equals("too big")) {
            return new Cause(
                    size + ", and the limit is " + COLD_INLINE_BYTES
                            + " for a call that looked rare when it was compiled",
                    "Make it shorter, or warm up with the real input.");
        }
        if (reason.startsWith("already compiled into")) {
            return new Cause("its own machine code is already large", SPLIT);
        }
        if (reason.contains("too deep")) {
            return new Cause(
                    reason.contains("recursive") ? "it calls itself" : "the calls are nested too deeply",
                    "Use a loop, or fewer layers of calls.");
        }
        if (reason.matches("(?i).*(CompileCommand|CompilerOracle|annotation).*")) {
            return new Cause(
                    "an annotation or a flag forbids it", "Remove that, unless the call is what you want to measure.");
        }
        if (reason.matches("NodeCountInliningCutoff|size > DesiredMethodLimit")) {
            return new Cause(
                    "the caller has grown too large with other inlined calls",
                    "Split the caller into smaller methods.");
        }
        if (reason.matches("(never )?executed.*|low call site frequency|call site not reached")) {
            return new Cause("the call looked rare when it was compiled", "Warm up for longer, with the real input.");
        }
        return new Cause("the JIT says \"" + reason + "\"", "Run with -XX:+PrintInlining to see more.");
    }

    static Cause ofNotCompiled(Finding finding) {
        String reason = finding.reason();
        if (reason.startsWith("-X")) {
            return new Cause("the flag " + reason + " holds it back", "Leave that flag out.");
        }
        if (finding.amount() > COMPILE_BYTES) {
            return new Cause(
                    "it has over " + COMPILE_BYTES + " bytes of bytecode, which is more than the JIT takes", SPLIT);
        }
        if (reason.contains("excluded")) {
            return new Cause("an annotation or a flag excludes it", "Remove that.");
        }
        return reason.isEmpty()
                ? new Cause(
                        "C2, the thorough compiler, had not got to it yet",
                        "Warm up for longer, unless the start is what you want to measure.")
                : new Cause("the JIT gave up, and says \"" + reason + "\"", SPLIT);
    }

    static Cause ofDeoptimised(Finding finding) {
        return new Cause(
                switch (finding.reason()) {
                    case "unstable_if", "unstable_fused_if" -> "it took a branch that it had never taken";
                    case "class_check", "bimorphic", "bimorphic_or_optimized_type_check", "speculate_class_check" ->
                        "it met an object of a new class";
                    case "null_check", "null_assert", "range_check", "div0_check" ->
                        "a check failed that had always passed";
                    case "unloaded", "uninitialized" -> "it needed a class that was not loaded yet";
                    default -> "the JIT says \"" + finding.reason() + "\"";
                },
                "Let the warm-up meet every case, or move the rare ones into a method of their own.");
    }
}
