package hashbench.digest;

import hashbench.blake3.Blake3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Adapts our own BLAKE3. */
record Blake3Hasher(Blake3 blake3) implements Hasher {
    @Override
    public int digestLength() {
        return Algorithm.BLAKE3.digestLength();
    }

    @Override
    public void update(byte[] in, int offset, int length) {
        blake3.update(in, offset, length);
    }

    @Override
    public void finish(byte[] out, int outOffset) {
        blake3.finish(out, outOffset);
    }

    @Override
    public void hash(byte[] in, int offset, int length, byte[] out, int outOffset) {
        blake3.hash(in, offset, length, out, outOffset);
    }

    @Override
    public void hashBuffer(ByteBuffer in, byte[] piece, byte[] out, int outOffset) {
        blake3.update(in);
        blake3.finish(out, outOffset);
    }

    @Override
    public void hashBatch(byte[] in, int offset, int length, int count, byte[] out, int outOffset) {
        blake3.hashBatch(in, offset, length, count, out, outOffset);
    }

    @Override
    public void update(Path file) throws IOException {
        blake3.update(file);
    }
}
