package hashbench.measure;

import hashbench.result.Gap;

/** One cell cannot go on. It becomes a gap, and the others carry on. */
final class CellException extends Exception {
    private static final long serialVersionUID = 1;

    private final Gap.Kind kind;
    private final String reason;

    private CellException(Gap.Kind kind, String reason) {
        super(reason);
        this.kind = kind;
        this.reason = reason;
    }

    static CellException failed(String reason) {
        return new CellException(Gap.Kind.FAILED, reason);
    }

    static CellException unsupported(String reason) {
        return new CellException(Gap.Kind.UNSUPPORTED, reason);
    }

    Gap gapFor(Cell cell) {
        return new Gap(cell.key(), kind, Privacy.scrub(reason));
    }
}
