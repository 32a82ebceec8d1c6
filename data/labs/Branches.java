import java.nio.ByteBuffer;

/**
 * A fingerprint of a text in UTF-8: how many bytes it has of each kind.
 *
 * <p>Its results are right, but it is slow. Make it fast, and keep it right.
 */
final class Solution {
    public static byte[] hash(byte[] text) {
        int[] counts = new int[6];
        for (byte one : text) {
            int value = one & 0xff;
            if (value < 0x20) {
                counts[0]++; // a control character
            } else if (value < 0x41) {
                counts[1]++; // a digit or punctuation
            } else if (value < 0x80) {
                counts[2]++; // mostly letters
            } else if (value < 0xc0) {
                counts[3]++; // the rest of a longer character
            } else if (value < 0xe0) {
                counts[4]++; // the start of a character of two bytes
            } else {
                counts[5]++; // the start of a longer one
            }
        }
        ByteBuffer digest = ByteBuffer.allocate(4 * counts.length);
        digest.asIntBuffer().put(counts);
        return digest.array();
    }
}
