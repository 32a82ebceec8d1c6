package hashbench.usercode.reference;

import java.nio.ByteBuffer;
import java.util.function.UnaryOperator;

/** For {@code dispatch}: the four steps in one expression. */
public final class Steps implements UnaryOperator<byte[]> {
    @Override
    public byte[] apply(byte[] message) {
        long state = message.length;
        for (byte one : message) {
            long value = one & 0xff;
            state = (Long.rotateLeft(state + value, 13) ^ (value << 32)) * 9;
        }
        return ByteBuffer.allocate(8).putLong(state).array();
    }
}
