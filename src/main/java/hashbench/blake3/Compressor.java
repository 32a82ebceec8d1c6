package hashbench.blake3;

/** Computes nodes of BLAKE3's tree, many at a time where it can. Belongs to one thread. */
interface Compressor {
    int BLOCK_LENGTH = 64;
    int CHUNK_LENGTH = 1024;
    int VALUE_LENGTH = 32;

    /** No flag: a chunk that is not the whole message. */
    int CHUNK = 0;

    int CHUNK_START = 1;
    int CHUNK_END = 2;
    int PARENT = 4;
    int ROOT = 8;

    /**
     * Computes the chaining values of {@code count} nodes that lie back to back, and writes them back to back.
     *
     * @param length of each node: 0 to 1024 bytes for a chunk, 64 for a parent
     * @param kind {@link #CHUNK}, {@link #PARENT}, {@link #ROOT} (a message of one chunk) or {@code PARENT | ROOT}
     * @param counter the number of the first chunk in its message, or 0 for the other kinds
     * @param out for parents, may be the place that they are read from
     */
    void compress(byte[] in, int offset, int length, int count, int kind, long counter, byte[] out, int outOffset);

    Mode mode();

    /** A new one of the same kind. */
    Compressor another(Mode mode);
}
