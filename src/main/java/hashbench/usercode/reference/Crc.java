package hashbench.usercode.reference;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.UnaryOperator;

/** For {@code chains}: eight look-ups that do not wait for each other. Table n says what a byte does with n more behind it. */
public final class Crc implements UnaryOperator<byte[]> {
    private static final int[] TABLES = tables();

    private static int[] tables() {
        int[] tables = new int[8 * 256];
        for (int value = 0; value < 256; value++) {
            int crc = value;
            for (int bit = 0; bit < 64; bit++) {
                crc = (crc >>> 1) ^ ((crc & 1) * 0xedb88320);
                // The last of each eight bits stays.
                tables[bit / 8 * 256 + value] = crc;
            }
        }
        return tables;
    }

    @Override
    public byte[] apply(byte[] message) {
        ByteBuffer words = ByteBuffer.wrap(message).order(ByteOrder.LITTLE_ENDIAN);
        int crc = -1;
        int at = 0;
        for (; at + 8 <= message.length; at += 8) {
            crc = four(words.getInt(at + 4), 0) ^ four(crc ^ words.getInt(at), 4 * 256);
        }
        for (; at < message.length; at++) {
            crc = (crc >>> 8) ^ TABLES[(crc ^ message[at]) & 0xff];
        }
        return ByteBuffer.allocate(4).putInt(~crc).array();
    }

    private static int four(int word, int table) {
        return (TABLES[table + 768 + (word & 0xff)] ^ TABLES[table + 512 + ((word >>> 8) & 0xff)])
                ^ (TABLES[table + 256 + ((word >>> 16) & 0xff)] ^ TABLES[table + (word >>> 24)]);
    }
}
