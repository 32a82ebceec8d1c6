package hashbench.report.why;

import hashbench.result.why.Finding;
import hashbench.result.why.Place;
import hashbench.support.Words;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;

/** How a finding reads: what was seen, and what one does about it. */
public final class FindingText {
    private FindingText() {}

    public static String of(Finding finding) {
        return Words.capitalised(clause(finding)) + ". " + advice(finding);
    }

    /** Without a capital or a full stop, so that it can stand within a sentence. */
    static String clause(Finding finding) {
        String where = where(finding.place());
        String subject = ProfileText.brief(finding.subject());
        String share = ProfileText.percent(finding.share());
        String time = share + " of the time";
        return switch (finding.kind()) {
            case HOT_LINE -> where + " takes " + time + (subject.isEmpty() ? "" : ", mostly in " + subject);
            case ALLOCATION ->
                where + " makes " + share + " of the garbage, mostly " + ProfileText.type(finding.subject());
            case COLLECTION ->
                "collecting garbage takes " + time + ", in " + Words.count(finding.amount(), "pause")
                        + (where.isEmpty() ? "" : ". The largest source is " + where);
            case CONTENTION ->
                where + " waits for a lock " + time + ". Its class is " + ProfileText.type(finding.subject());
            case NOT_COMPILED ->
                method(finding) + " takes " + time + " and is "
                        + (finding.subject().equals(Finding.INTERPRETER)
                                ? "still interpreted"
                                : "only compiled by C1, the quick compiler")
                        + ": " + Cause.ofNotCompiled(finding).words();
            case NOT_INLINED ->
                subject + " takes " + time + " and is not inlined into " + where + ": "
                        + Cause.ofNotInlined(finding).words();
            case MEGAMORPHIC ->
                where + " calls " + subject
                        + " on three classes or more, so the call is not inlined. With its targets it takes " + time;
            case DEOPTIMISED ->
                method(finding) + " takes " + time + " and was deoptimised " + finding.amount()
                        + " times while we watched: "
                        + Cause.ofDeoptimised(finding).words();
            case INTRINSIC ->
                "an intrinsic does the work of " + subject + " for " + where + ". With the calls around it, it takes "
                        + time;
            case VECTORISED ->
                "the code at " + where + " is vectorised: its instructions work on " + finding.amount()
                        + " bits at once. It takes " + time;
        };
    }

    private static String advice(Finding finding) {
        return switch (finding.kind()) {
            case HOT_LINE -> "Do less there, or do it less often.";
            case ALLOCATION -> "Reuse one object, or keep its values in local variables.";
            case COLLECTION -> "Make less garbage, or keep fewer objects alive.";
            case CONTENTION -> "Give each thread its own data, or hold the lock more briefly.";
            case NOT_COMPILED -> Cause.ofNotCompiled(finding).advice();
            case NOT_INLINED -> Cause.ofNotInlined(finding).advice();
            case MEGAMORPHIC -> "Give each class its own call or loop.";
            case DEOPTIMISED -> Cause.ofDeoptimised(finding).advice();
            case INTRINSIC -> "Keep it: Java code will hardly beat it.";
            case VECTORISED -> "Keep it so: a branch or a call in the loop can undo that.";
        };
    }

    private static String method(Finding finding) {
        Place place = finding.place();
        return ProfileText.brief(place.method()) + (place.line() == 0 ? "" : " (line " + place.line() + ")");
    }

    static String where(Place place) {
        return (place.line() == 0 ? "" : "line " + place.line() + " of ") + ProfileText.brief(place.method());
    }

    /** Numbered, and with a mark at the line itself. */
    static List<String> source(Place place) {
        int indent = place.source().values().stream()
                .filter(line -> !line.isBlank())
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
        return new TreeMap<>(place.source())
                .entrySet().stream()
                        .map(line -> String.format(
                                        Locale.ROOT,
                                        "%s%4d  %s",
                                        line.getKey() == place.line() ? ">" : " ",
                                        line.getKey(),
                                        line.getValue()
                                                .substring(Math.min(
                                                        indent, line.getValue().length())))
                                .stripTrailing())
                        .toList();
    }
}
