package hashbench.usercode.reference;

import java.util.function.UnaryOperator;

/** For {@code vectors}: a plain loop that the JIT vectorises. JDK 17 does so only if both arrays have the same index. */
public final class Lanes implements UnaryOperator<byte[]> {
    /** A multiple of the digest's length, and long enough that the loop's scalar start and end are a small part. */
    private static final int WIDTH = 1024;

    @Override
    public byte[] apply(byte[] message) {
        byte[] wide = new byte[WIDTH];
        byte[] block = new byte[WIDTH];
        for (int at = 0; at < message.length; at += WIDTH) {
            int length = Math.min(WIDTH, message.length - at);
            System.arraycopy(message, at, block, 0, length);
            for (int i = 0; i < length; i++) {
                wide[i] = (byte) (wide[i] + (block[i] ^ 0x5a));
            }
        }
        byte[] sums = new byte[32];
        for (int i = 0; i < WIDTH; i++) {
            sums[i & 31] = (byte) (sums[i & 31] + wide[i]);
        }
        return sums;
    }
}
