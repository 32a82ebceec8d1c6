package hashbench.space;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** The CRC-32C of a bucket's records and then its number. The number keeps an entry of zeros from passing as empty. */
final class BucketChecksum {
    private final CRC32C crc = new CRC32C();

    /** Of the bytes from {@code from} up to {@code to}. The buffer's position and limit stay as they were. */
    int of(long bucket, ByteBuffer records, int from, int to) {
        int position = records.position();
        int limit = records.limit();
        crc.reset();
        crc.update(records.limit(to).position(from));
        records.limit(limit).position(position);
        for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
            crc.update((int) (bucket >>> shift));
        }
        return (int) crc.getValue();
    }
}
