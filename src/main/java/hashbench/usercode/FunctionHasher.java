package hashbench.usercode;

import hashbench.digest.Hasher;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Adapts a method that takes a whole message. One that comes in pieces is gathered first, and that copying is in its time. */
record FunctionHasher(UnaryOperator<byte[]> function, int digestLength, ByteArrayOutputStream pieces)
        implements Hasher {
    FunctionHasher(UnaryOperator<byte[]> function, int digestLength) {
        this(function, digestLength, new ByteArrayOutputStream());
    }

    static byte[] call(UnaryOperator<byte[]> function, byte[] message) {
        byte[] digest;
        try {
            digest = function.apply(message);
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            throw new HashFailure(e);
        }
        if (digest == null || digest.length == 0) {
            throw new HashFailure("the hash returned no digest");
        }
        return digest;
    }

    @Override
    public void hash(byte[] in, int offset, int length, byte[] out, int outOffset) {
        byte[] digest = call(function, length == in.length ? in : Arrays.copyOfRange(in, offset, offset + length));
        if (digest.length != digestLength) {
            throw new HashFailure(
                    "the hash returned " + digest.length + " bytes, and its digests have " + digestLength);
        }
        System.arraycopy(digest, 0, out, outOffset, digestLength);
    }

    @Override
    public void hashBuffer(ByteBuffer in, byte[] piece, byte[] out, int outOffset) {
        byte[] message = new byte[in.remaining()];
        in.get(message);
        hash(message, 0, message.length, out, outOffset);
    }

    @Override
    public void update(byte[] in, int offset, int length) {
        if (pieces.size() > SourceHash.MAX_MESSAGE_BYTES - length) {
            pieces.reset();
            throw new HashFailure(
                    "a hash in one file takes its whole message at once, and the limit for that is 1 GiB");
        }
        pieces.write(in, offset, length);
    }

    @Override
    public void finish(byte[] out, int outOffset) {
        byte[] message = pieces.toByteArray();
        pieces.reset();
        hash(message, 0, message.length, out, outOffset);
    }
}
