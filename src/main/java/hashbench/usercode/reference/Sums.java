package hashbench.usercode.reference;

import java.nio.ByteBuffer;
import java.util.function.UnaryOperator;

/** For {@code escape}: the sums in local variables. */
public final class Sums implements UnaryOperator<byte[]> {
    @Override
    public byte[] apply(byte[] message) {
        long first = 1;
        long second = 0;
        long third = 0;
        long fourth = 0;
        for (byte one : message) {
            first += one & 0xff;
            second += first;
            third += second;
            fourth += third;
        }
        return ByteBuffer.allocate(32)
                .putLong(first)
                .putLong(second)
                .putLong(third)
                .putLong(fourth)
                .array();
    }
}
