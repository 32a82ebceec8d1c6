package hashbench.blake3;

/** Scalar at first, and SIMD once the {@link WarmUp} has shown that to be faster. */
final class WarmingCompressor implements Compressor {
    private Compressor current;
    private boolean switched;

    WarmingCompressor(Mode mode) {
        current = new ScalarCompressor(mode);
    }

    @Override
    public void compress(
            byte[] in, int offset, int length, int count, int kind, long counter, byte[] out, int outOffset) {
        // A single node is scalar work in any case.
        if (!switched && count > 1) {
            if (WarmUp.isWon()) {
                current = new VectorCompressor(mode());
                switched = true;
            } else {
                WarmUp.count(length, count);
            }
        }
        current.compress(in, offset, length, count, kind, counter, out, outOffset);
    }

    @Override
    public Mode mode() {
        return current.mode();
    }

    @Override
    public Compressor another(Mode mode) {
        return new WarmingCompressor(mode);
    }
}
