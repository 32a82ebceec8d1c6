package hashbench.report.why;

import hashbench.report.document.Document.Attachment;
import hashbench.report.document.Section;
import hashbench.result.why.Listing;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Machine code, on the page and in a file. */
final class ListingText {
    private static final String FOLDER = "asm/";
    private static final int LINES_ON_PAGE = 60;
    private static final int COLUMN_WIDTH = 58;

    private static final String LEGEND =
            "It is what C2, the JIT's thorough compiler, made, in Intel syntax: the destination comes first."
                    + " A line with a semicolon names the source of the instructions below it.";

    private ListingText() {}

    /** With its heading. */
    static List<String> lines(String side, Listing listing) {
        long shown =
                listing.lines().stream().filter(line -> !line.startsWith(";")).count();
        return Stream.concat(
                        Stream.of(
                                "; " + side,
                                "; " + (listing.loop() ? "The loop at " : "The method at ")
                                        + FindingText.where(listing.place()),
                                "; " + (shown < listing.instructions() ? "The first " + shown + " of its " : "")
                                        + listing.instructions() + " instructions",
                                ""),
                        listing.lines().stream())
                .toList();
    }

    static List<String> sideBySide(List<String> left, List<String> right) {
        return IntStream.range(0, Math.max(left.size(), right.size()))
                .mapToObj(row -> (StringUtils.rightPad(entry(left, row), COLUMN_WIDTH) + " | " + entry(right, row))
                        .stripTrailing())
                .toList();
    }

    /** A comment may be cut. An instruction is not. */
    private static String entry(List<String> lines, int row) {
        String line = row < lines.size() ? lines.get(row) : "";
        return line.startsWith(";") ? StringUtils.abbreviate(line, COLUMN_WIDTH) : line;
    }

    static void addTo(Section section, String stem, List<String> lines) {
        section.note(LEGEND)
                .code(lines.stream().limit(LINES_ON_PAGE).toList())
                .add(new Attachment(
                        lines.size() > LINES_ON_PAGE ? "The rest of the listing" : "The listing as a file",
                        FOLDER + stem,
                        ".txt",
                        String.join("\n", lines) + "\n"));
    }
}
