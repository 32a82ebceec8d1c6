package hashbench.digest;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Bitcoin's proof of work without the miners' shortcuts: the whole header is hashed for every nonce. */
final class MiningTask implements Task {
    static final int HEADER_LENGTH = 80;

    private static final int NONCE_OFFSET = 76;

    private final Hasher hasher;
    private final ByteBuffer header;
    private final byte[] inner;
    private final byte[] outer;
    private int nonce;

    /** The first operation tries the nonce that the header holds. */
    MiningTask(Hasher hasher, byte[] header) {
        if (header.length != HEADER_LENGTH) {
            throw new IllegalArgumentException("mining needs a header of 80 bytes, not " + header.length);
        }
        this.hasher = hasher;
        this.header = ByteBuffer.wrap(header.clone()).order(ByteOrder.LITTLE_ENDIAN);
        this.inner = new byte[hasher.digestLength()];
        this.outer = new byte[hasher.digestLength()];
        this.nonce = this.header.getInt(NONCE_OFFSET);
    }

    @Override
    public byte[] run() {
        header.putInt(NONCE_OFFSET, nonce++);
        hasher.hash(header.array(), header.arrayOffset(), HEADER_LENGTH, inner, 0);
        hasher.hash(inner, 0, inner.length, outer, 0);
        return outer;
    }

    @Override
    public void skip(long operations) {
        nonce += (int) operations;
    }
}
