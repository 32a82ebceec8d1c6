package hashbench.blake3;

/** Scalar at first, and SIMD once the {@link WarmUp} has shown that to be faster. */
final class WarmingCompressor implements Compressor {
    private Compressor current;
    private Stage stage = Stage.SCALAR;

    WarmingCompressor(Mode mode) {
        current = new ScalarCompressor(mode);
    }

    @Override
    public void compress(
            byte[] in, int offset, int length, int count, int kind, long counter, byte[] out, int outOffset) {
        // A single node is scalar work in any case.
        if (stage != Stage.FULL && count > 1) {
            Stage reached = WarmUp.stage();
            if (reached != stage) {
                current = new VectorCompressor(mode(), reached);
                stage = reached;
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
