package hashbench.blake3;

/** What BLAKE3's three modes differ in: the words that every node starts from, and a flag on every block. */
final class Mode {
    static final int KEY_LENGTH = 32;
    static final Mode PLAIN = new Mode(Words.IV, 0);
    /** Hashes the context of a key derivation into a key. */
    static final Mode CONTEXT = new Mode(Words.IV, 32);

    private static final int KEYED_HASH = 16;
    private static final int DERIVE_KEY_MATERIAL = 64;

    final int[] key;
    private final int flags;

    private Mode(int[] key, int flags) {
        this.key = key;
        this.flags = flags;
    }

    static Mode keyed(byte[] key) {
        if (key.length != KEY_LENGTH) {
            throw new IllegalArgumentException("a BLAKE3 key has " + KEY_LENGTH + " bytes, not " + key.length);
        }
        return new Mode(wordsOf(key), KEYED_HASH);
    }

    static Mode deriving(byte[] contextKey) {
        return new Mode(wordsOf(contextKey), DERIVE_KEY_MATERIAL);
    }

    private static int[] wordsOf(byte[] key) {
        int[] words = new int[8];
        for (int word = 0; word < 8; word++) {
            words[word] = Words.read(key, 4 * word);
        }
        return words;
    }

    /** The flags of one block in a node of the given kind. */
    int flags(int kind, boolean first, boolean last) {
        if ((kind & Compressor.PARENT) != 0) {
            return flags | kind;
        }
        return flags | (first ? Compressor.CHUNK_START : 0) | (last ? Compressor.CHUNK_END | kind : 0);
    }
}
