import java.nio.ByteBuffer;

/**
 * CRC-32, the checksum of ZIP files, with the usual table.
 *
 * <p>Its results are right, but it is slow. Make it fast, and keep it right.
 */
final class Solution {
    /** What each value of a byte does to the checksum. */
    private static final int[] TABLE = new int[256];

    static {
        for (int value = 0; value < 256; value++) {
            int crc = value;
            for (int bit = 0; bit < 8; bit++) {
                crc = (crc >>> 1) ^ ((crc & 1) * 0xedb88320);
            }
            TABLE[value] = crc;
        }
    }

    public static byte[] hash(byte[] message) {
        int crc = -1;
        for (byte one : message) {
            crc = (crc >>> 8) ^ TABLE[(crc ^ one) & 0xff];
        }
        return ByteBuffer.allocate(4).putInt(~crc).array();
    }
}
