package hashbench.space;

import java.util.HexFormat;

/** A record as people read it: 10 bytes of hash in hex, and the nonce. */
public record Match(String hash, long nonce) {

    static Match of(long head, long tail) {
        HexFormat hex = HexFormat.of();
        return new Match(
                hex.toHexDigits(head) + hex.toHexDigits((short) (tail >>> Records.NONCE_BITS)), Records.nonce(tail));
    }
}
