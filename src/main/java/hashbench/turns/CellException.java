package hashbench.turns;

import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.support.Privacy;
import java.util.List;

/** One cell cannot go on. It becomes a gap, and the others carry on. */
public final class CellException extends Exception {
    private static final long serialVersionUID = 1;

    private final Gap.Kind kind;

    private CellException(Gap.Kind kind, String reason) {
        super(reason);
        this.kind = kind;
    }

    public static CellException failed(String reason) {
        return new CellException(Gap.Kind.FAILED, reason);
    }

    public static CellException unsupported(String reason) {
        return new CellException(Gap.Kind.UNSUPPORTED, reason);
    }

    public Gap gapFor(Key cell, List<String> secrets) {
        return new Gap(cell, kind, Privacy.text(String.valueOf(getMessage()), secrets));
    }
}
