package hashbench.digest;

import com.dynatrace.hash4j.hashing.ByteAccess;
import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** XXH3 with 64 bits and no seed. A whole message goes to hash4j's one-call methods, as its users' would. They are much faster on short ones. */
final class Xxh3Hasher implements Hasher {
    /** Big-endian, as xxhsum prints it. */
    private static final VarHandle DIGEST = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private static final Hasher64 XXH3 = Hashing.xxh3_64();

    private final HashStream64 stream = XXH3.hashStream();
    private boolean underWay;

    @Override
    public int digestLength() {
        return Long.BYTES;
    }

    @Override
    public void update(byte[] in, int offset, int length) {
        stream.putBytes(in, offset, length);
        underWay = true;
    }

    @Override
    public void finish(byte[] out, int outOffset) {
        DIGEST.set(out, outOffset, stream.getAsLong());
        stream.reset();
        underWay = false;
    }

    @Override
    public void hash(byte[] in, int offset, int length, byte[] out, int outOffset) {
        if (underWay) {
            Hasher.super.hash(in, offset, length, out, outOffset);
        } else {
            DIGEST.set(out, outOffset, XXH3.hashBytesToLong(in, offset, length));
        }
    }

    @Override
    public void hashBuffer(ByteBuffer in, byte[] piece, byte[] out, int outOffset) {
        ByteAccess<ByteBuffer> access = ByteAccess.forByteBuffer(in.order());
        DIGEST.set(out, outOffset, XXH3.hashBytesToLong(in, in.position(), in.remaining(), access));
        in.position(in.limit());
    }
}
