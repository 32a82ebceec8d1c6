/**
 * A checksum of 32 bytes. The message is dealt out over them like cards, and each adds up what it gets.
 *
 * <p>Its results are right, but it is slow. Make it fast, and keep it right.
 */
final class Solution {
    public static byte[] hash(byte[] message) {
        byte[] sums = new byte[32];
        int lane = 0;
        for (byte one : message) {
            sums[lane] += (byte) (one ^ 0x5a);
            lane++;
            if (lane == sums.length) {
                lane = 0;
            }
        }
        return sums;
    }
}
