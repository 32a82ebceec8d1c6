import java.nio.ByteBuffer;

/**
 * Counts the bits that are set.
 *
 * <p>Its results are right, but it is slow. Make it fast, and keep it right.
 */
final class Solution {
    public static byte[] hash(byte[] message) {
        int count = 0;
        for (byte one : message) {
            for (int rest = one & 0xff; rest != 0; rest >>= 1) {
                count += rest & 1;
            }
        }
        return ByteBuffer.allocate(4).putInt(count).array();
    }
}
