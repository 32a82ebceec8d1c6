package hashbench.why.sampled;

import jdk.jfr.consumer.RecordedFrame;

/**
 * One method on a stack.
 *
 * @param line 0 if its class has no line numbers
 * @param index the place in its bytecode
 */
public record Frame(String method, int line, int index, Form form) {
    /** How the JVM ran it. The recorder does not tell the code of C1 from that of C2. */
    public enum Form {
        INTERPRETED,
        COMPILED,
        /** Compiled as a part of its caller. */
        INLINED
    }

    static Frame of(RecordedFrame frame) {
        return new Frame(
                Methods.name(
                        frame.getMethod().getType().getName(), frame.getMethod().getName()),
                Math.max(0, frame.getLineNumber()),
                Math.max(0, frame.getBytecodeIndex()),
                switch (frame.getType()) {
                    case "Inlined" -> Form.INLINED;
                    case "Interpreted" -> Form.INTERPRETED;
                    default -> Form.COMPILED;
                });
    }

    /** The same for all of one line, however it ran. */
    public Frame wholeLine() {
        return new Frame(method, line, 0, Form.COMPILED);
    }

    /** Whether it is of the class that the JDK writes for a lambda, which only passes a call on. */
    public boolean isLambdaGlue() {
        return method.contains("$$Lambda");
    }

    /** As the JIT's log names a place. */
    public String site() {
        return method + "@" + index;
    }
}
