package hashbench.usercode.reference;

import java.nio.ByteBuffer;
import java.util.function.UnaryOperator;

/** For {@code branches}: counts each value without asking what it is, and sorts the 256 counts afterwards. */
public final class ByteKinds implements UnaryOperator<byte[]> {
    private static final int[] ENDS = {0x20, 0x41, 0x80, 0xc0, 0xe0, 0x100};

    @Override
    public byte[] apply(byte[] text) {
        int[] counts = new int[256];
        for (byte one : text) {
            counts[one & 0xff]++;
        }
        ByteBuffer digest = ByteBuffer.allocate(4 * ENDS.length);
        int value = 0;
        for (int end : ENDS) {
            int sum = 0;
            while (value < end) {
                sum += counts[value++];
            }
            digest.putInt(sum);
        }
        return digest.array();
    }
}
