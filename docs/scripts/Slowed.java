import java.security.MessageDigestSpi;
import java.security.Provider;
import java.util.function.Supplier;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.Blake2bDigest;
import org.bouncycastle.crypto.digests.Blake3Digest;
import org.bouncycastle.crypto.digests.KeccakDigest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.digests.SHA512Digest;

/** Bouncy Castle's digests as a JCA provider whose SHA-256 does a known share of extra work. See gate_trials.py. */
public final class Slowed extends Provider {
    private static final int EXTRA_PERCENT = 0;

    /** All the extra work of so many calls is done in one of them. */
    private static final int CALLS = 1;

    public Slowed() {
        super("Slowed", "1", "");
        offer("SHA-256", SHA256Digest::new, EXTRA_PERCENT);
        offer("SHA-512", SHA512Digest::new, 0);
        offer("Keccak-256", () -> new KeccakDigest(256), 0);
        offer("BLAKE2b-256", () -> new Blake2bDigest(256), 0);
        offer("BLAKE3", Blake3Digest::new, 0);
    }

    private void offer(String name, Supplier<Digest> digests, int percent) {
        putService(new Service(this, "MessageDigest", name, Hash.class.getName(), null, null) {
            @Override
            public Object newInstance(Object parameter) {
                return new Hash(digests.get(), digests.get(), percent);
            }
        });
    }

    private static final class Hash extends MessageDigestSpi {
        private final Digest real;
        private final Digest extra;
        private final int percent;
        private long calls;

        Hash(Digest real, Digest extra, int percent) {
            this.real = real;
            this.extra = extra;
            this.percent = percent;
        }

        @Override
        protected void engineUpdate(byte[] in, int offset, int length) {
            real.update(in, offset, length);
            if (++calls % CALLS == 0) {
                for (int i = 0; i < CALLS; i++) {
                    extra.update(in, offset, length / 100 * percent);
                }
            }
        }

        @Override
        protected void engineUpdate(byte in) {
            real.update(in);
        }

        @Override
        protected byte[] engineDigest() {
            byte[] out = new byte[real.getDigestSize()];
            real.doFinal(out, 0);
            return out;
        }

        @Override
        protected void engineReset() {
            real.reset();
        }
    }
}
