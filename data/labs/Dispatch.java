import java.nio.ByteBuffer;

/**
 * A small hash that is put together from steps, so that a new step is easy to add.
 *
 * <p>Its results are right, but it is slow. Make it fast, and keep it right.
 */
final class Solution {
    interface Step {
        long apply(long state, int value);
    }

    record Add() implements Step {
        public long apply(long state, int value) {
            return state + value;
        }
    }

    record Rotate() implements Step {
        public long apply(long state, int value) {
            return Long.rotateLeft(state, 13);
        }
    }

    record Flip() implements Step {
        public long apply(long state, int value) {
            return state ^ ((long) value << 32);
        }
    }

    record Spread() implements Step {
        public long apply(long state, int value) {
            return state * 9;
        }
    }

    private static final Step[] STEPS = {new Add(), new Rotate(), new Flip(), new Spread()};

    public static byte[] hash(byte[] message) {
        long state = message.length;
        for (byte one : message) {
            for (Step step : STEPS) {
                state = step.apply(state, one & 0xff);
            }
        }
        return ByteBuffer.allocate(8).putLong(state).array();
    }
}
