package hashbench.why;

import hashbench.result.why.Finding;
import hashbench.why.sampled.Frame;
import hashbench.why.sampled.Recorded.Seen;
import java.util.List;

/**
 * A finding whose share of the time is not known yet: that depends on what explains the time that sampling missed.
 *
 * @param samples those that it accounts for
 */
record Lead(
        Finding.Kind kind, Frame frame, List<Seen> samples, String subject, String reason, long amount, boolean minor) {
    Lead(Finding.Kind kind, Frame frame, List<Seen> samples, String subject) {
        this(kind, frame, samples, subject, "", 0, false);
    }
}
