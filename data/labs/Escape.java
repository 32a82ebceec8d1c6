import java.nio.ByteBuffer;

/**
 * A checksum in Fletcher's manner: four running sums, each of which adds up the one before.
 *
 * <p>Its results are right, but it is slow. Make it fast, and keep it right.
 */
final class Solution {
    record Sums(long first, long second, long third, long fourth) {
        Sums plus(int value) {
            long a = first + value;
            long b = second + a;
            long c = third + b;
            return new Sums(a, b, c, fourth + c);
        }
    }

    public static byte[] hash(byte[] message) {
        Sums sums = new Sums(1, 0, 0, 0);
        for (byte one : message) {
            sums = sums.plus(one & 0xff);
        }
        return ByteBuffer.allocate(32)
                .putLong(sums.first())
                .putLong(sums.second())
                .putLong(sums.third())
                .putLong(sums.fourth())
                .array();
    }
}
