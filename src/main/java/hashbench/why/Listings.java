package hashbench.why;

import hashbench.result.why.Listing;
import hashbench.support.Names;
import hashbench.support.Words;
import hashbench.why.jit.Instruction;
import hashbench.why.sampled.Frame;
import hashbench.why.sampled.Methods;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes machine code down, with the source line above the instructions that are from it. */
final class Listings {
    /** Each result holds its listings, and nobody reads on after so many. */
    private static final int MAX_INSTRUCTIONS = 400;

    private Listings() {}

    static Optional<Listing> of(HotCode code, Sources sources) {
        List<String> lines = new ArrayList<>();
        String latest = "";
        for (Instruction one :
                code.instructions().stream().limit(MAX_INSTRUCTIONS).toList()) {
            String origin = originOf(one, sources);
            if (!origin.isEmpty() && !origin.equals(latest)) {
                lines.add("; " + origin);
                latest = origin;
            }
            lines.add(String.format(Locale.ROOT, "%#6x  %s", one.offset(), one.text()));
        }
        return code.line()
                .map(line -> new Listing(
                        sources.placeOf(line), code.loop(), code.instructions().size(), lines));
    }

    private static String originOf(Instruction instruction, Sources sources) {
        return instruction.origin().stream()
                .filter(frame -> Methods.isMeasured(frame.method()))
                .findFirst()
                .or(() -> instruction.origin().stream().findFirst())
                .map(frame -> Methods.isHarness(frame.method()) ? "the harness" : describe(frame, sources))
                .orElse("");
    }

    private static String describe(Frame frame, Sources sources) {
        return Words.joined(
                "  ",
                Names.withoutPackage(frame.method()) + (frame.line() == 0 ? "" : ":" + frame.line()),
                sources.placeOf(frame).source().getOrDefault(frame.line(), "").strip());
    }
}
