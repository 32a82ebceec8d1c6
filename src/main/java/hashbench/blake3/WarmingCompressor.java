package hashbench.blake3;

/** Scalar at first, and SIMD once the {@link WarmUp} has shown that to be faster. */
final class WarmingCompressor implements Compressor {
    private Compressor current = new ScalarCompressor();
    private boolean switched;

    @Override
    public void compress(
            byte[] in, int offset, int length, int count, int kind, long counter, byte[] out, int outOffset) {
        // A single node is scalar work in any case.
        if (!switched && count > 1) {
            if (WarmUp.isWon()) {
                current = new VectorCompressor();
                switched = true;
            } else {
                WarmUp.count(length, count);
            }
        }
        current.compress(in, offset, length, count, kind, counter, out, outOffset);
    }

    @Override
    public Compressor another() {
        return new WarmingCompressor();
    }
}
