package hashbench.digest;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.Checksum;

/** Adapts one of the JDK's 32-bit checksums. Its digest is the number, big-endian. */
record ChecksumHasher(Checksum checksum) implements Hasher {
    private static final VarHandle DIGEST = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

    @Override
    public int digestLength() {
        return Integer.BYTES;
    }

    @Override
    public void update(byte[] in, int offset, int length) {
        checksum.update(in, offset, length);
    }

    @Override
    public void finish(byte[] out, int outOffset) {
        DIGEST.set(out, outOffset, (int) checksum.getValue());
        checksum.reset();
    }

    @Override
    public void hashBuffer(ByteBuffer in, byte[] piece, byte[] out, int outOffset) {
        checksum.update(in);
        finish(out, outOffset);
    }
}
